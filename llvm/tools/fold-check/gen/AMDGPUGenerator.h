//===- AMDGPUGenerator.h - Random AMDGPU loads and stores -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_GEN_AMDGPUGENERATOR_H
#define LLVM_TOOLS_FOLD_CHECK_GEN_AMDGPUGENERATOR_H

#include "gen/IRText.h"
#include "ir/AMDGPUStores.h"
#include "support/Random.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace llvm::foldcheck {

enum class AccessForms {
  /// Anything that the verifier accepts.
  Any,
  /// Only what instruction selection is meant to accept.
  Selectable,
  /// Accesses of one buffer at constant, neighbouring offsets.
  Neighbouring,
};

/// The base of the generators of shaders.
class ShaderText : protected IRText {
public:
  ShaderText(Random &R, StringRef Processor, AccessForms Forms)
      : IRText(R), Processor(Processor), Generation(getGeneration(Processor)),
        Forms(Forms) {}

protected:
  Operand coordinate() { return argument(Shape::integer(32), "at"); }
  Operand resource();
  /// A format operand whose layout is one that \p Accept likes.
  unsigned format(function_ref<bool(BufferFormat)> Accept);
  /// A format operand of 32-bit components, most often floats.
  unsigned wordFormat(unsigned Components);
  std::string finishShader(StringRef Result) const;

  StringRef Processor;
  unsigned Generation;
  AccessForms Forms;
};

/// A shader for \p Processor whose stores often end in default components.
std::string generateAMDGPUStores(Random &R, StringRef Processor,
                                 AccessForms Forms);

/// A shader for \p Processor that returns some of the lanes that it loads.
std::string generateAMDGPULoads(Random &R, StringRef Processor,
                                AccessForms Forms);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_GEN_AMDGPUGENERATOR_H
