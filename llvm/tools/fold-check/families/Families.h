//===- Families.h - The list of families ------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_FAMILIES_FAMILIES_H
#define LLVM_TOOLS_FOLD_CHECK_FAMILIES_FAMILIES_H

#include "driver/Family.h"
#include "ir/ModelOptions.h"

namespace llvm::foldcheck {

struct FamilyOptions {
  Toolchain Tools;
  ModelOptions Model;
  /// Further arguments for opt and for clang.
  Command OptArguments, ClangArguments;
};

using FamilyOrError = Expected<std::unique_ptr<Family>>;
FamilyOrError createLoopRangeFamily(const FamilyOptions &Options);
FamilyOrError createMaskedIRFamily(const FamilyOptions &Options);
FamilyOrError createMaskedISelFamily(const FamilyOptions &Options);
FamilyOrError createAMDGPUStoresFamily(const FamilyOptions &Options);
FamilyOrError createCLoopsFamily(const FamilyOptions &Options);
FamilyOrError createCIntrinsicsFamily(const FamilyOptions &Options);

struct FamilyEntry {
  StringLiteral Name;
  FamilyOrError (*Create)(const FamilyOptions &);
};

inline constexpr std::initializer_list<FamilyEntry> Families = {
    {"loop-range", createLoopRangeFamily},
    {"masked-ir", createMaskedIRFamily},
    {"masked-isel", createMaskedISelFamily},
    {"amdgpu-stores", createAMDGPUStoresFamily},
    {"c-loops", createCLoopsFamily},
    {"c-intrinsics", createCIntrinsicsFamily},
};

/// Check each function of \p Before against its namesake in \p After.
Expected<std::vector<Verdict>> compareIRFiles(MemoryBufferRef Before,
                                              MemoryBufferRef After,
                                              uint64_t Seed,
                                              const ModelOptions &Model);
Expected<std::vector<Verdict>>
compareMLIRFiles(MemoryBufferRef Before, MemoryBufferRef After, uint64_t Seed);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_FAMILIES_FAMILIES_H
