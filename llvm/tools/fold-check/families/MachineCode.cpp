//===- MachineCode.cpp - Telling whether a fold was applied ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "families/MachineCode.h"
#include "llvm-c/Disassembler.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Object/SymbolSize.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/Triple.h"
#include <mutex>

using namespace llvm;
using namespace llvm::foldcheck;

namespace {
/// What the code of a function has.
struct Census {
  unsigned MaskedAccesses = 0;
  bool Converts = false, Branches = false;
};
} // namespace

static Census survey(LLVMDisasmContextRef Disassembler, StringRef Code) {
  Census Found;
  char Buffer[128];
  while (size_t Size = LLVMDisasmInstruction(
             Disassembler, const_cast<uint8_t *>(Code.bytes_begin()),
             Code.size(), 0, Buffer, sizeof(Buffer))) {
    Code = Code.drop_front(Size);
    auto [Name, Operands] = getToken(Buffer);
    bool IsSVE = (Name.starts_with("ld1") || Name.starts_with("st1")) &&
                 Operands.contains("{ z");
    // The mnemonic ends in the size in memory, and the register in its own.
    Found.Converts |=
        IsSVE && StringRef("bhwd").find(Name.back()) !=
                     StringRef("bhsd").find(Operands.split('.').second.front());
    Found.MaskedAccesses +=
        IsSVE || Name.contains("maskmov") || Name.contains("gather") ||
        (Operands.contains("{%k") && Operands.contains('('));
    Found.Branches |= Name.starts_with("j") || Name.starts_with("b.") ||
                      is_contained({"tbz", "tbnz", "cbz", "cbnz"}, Name);
  }
  return Found;
}

static StringMap<Census> surveyFunctions(StringRef Object) {
  static std::once_flag Once;
  std::call_once(Once, [] {
    InitializeAllTargetInfos();
    InitializeAllTargetMCs();
    InitializeAllDisassemblers();
  });

  StringMap<Census> Functions;
  auto File =
      expectedToOptional(object::ObjectFile::createObjectFile({Object, ""}));
  if (!File)
    return Functions;
  Triple Target = (*File)->makeTriple();
  std::unique_ptr<void, decltype(&LLVMDisasmDispose)> Disassembler(
      LLVMCreateDisasmCPUFeatures(Target.str().c_str(), "",
                                  Target.isAArch64() ? "+all" : "", nullptr, 0,
                                  nullptr, nullptr),
      LLVMDisasmDispose);
  if (!Disassembler)
    return Functions;
  for (auto [Symbol, Size] : object::computeSymbolSizes(**File)) {
    auto Name = expectedToOptional(Symbol.getName());
    auto Offset = expectedToOptional(Symbol.getValue());
    auto Section = expectedToOptional(Symbol.getSection());
    if (!Name || !Offset || !Section || *Section == (*File)->section_end())
      continue;
    auto Code = expectedToOptional((*Section)->getContents());
    if (Code)
      Functions[*Name] =
          survey(Disassembler.get(), Code->substr(*Offset, Size));
  }
  return Functions;
}

StringSet<> foldcheck::findFoldedFunctions(StringRef Object) {
  StringSet<> Names;
  for (const auto &[Name, Found] : surveyFunctions(Object))
    if (Found.Converts || (!Found.MaskedAccesses && !Found.Branches))
      Names.insert(Name);
  return Names;
}

StringMap<unsigned> foldcheck::countMaskedAccesses(StringRef Object) {
  StringMap<unsigned> Counts;
  for (const auto &[Name, Found] : surveyFunctions(Object))
    Counts[Name] = Found.MaskedAccesses;
  return Counts;
}
