//===- IRFamily.cpp - Families whose programs are LLVM IR -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "families/IRFamily.h"
#include "ir/Reader.h"
#include "ir/Refinement.h"
#include "support/Text.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::foldcheck;

void foldcheck::writeBitcode(const Module &M, const Workspace &W,
                             StringRef Name) {
  std::string Bitcode;
  raw_string_ostream OS(Bitcode);
  WriteBitcodeToFile(M, OS);
  W.write(Name, Bitcode);
}

std::string IRFamily::wrap(StringRef Functions, unsigned Config) const {
  static constexpr struct {
    StringLiteral Triple, Layout;
  } Machines[] = {
      {"x86_64-unknown-linux-gnu",
       "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-"
       "i128:128-f80:128-n8:16:32:64-S128"},
      {"aarch64-unknown-linux-gnu",
       "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"},
      {"aarch64_be-unknown-linux-gnu",
       "E-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"},
      {"armebv7-unknown-linux-gnueabihf",
       "E-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"},
      {"riscv64-unknown-linux-gnu",
       "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"},
      {"hexagon-unknown-linux-musl",
       "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-"
       "f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-"
       "v2048:2048:2048"},
      {"amdgcn-amd-amdpal",
       "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:"
       "256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-"
       "v48:"
       "64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-"
       "A5-G1-ni:7:8:9"}};
  const auto &[Triple, Layout] = Machines[unsigned(machine(Config))];
  return formatv("target datalayout = \"{0}\"\ntarget triple = \"{1}\"\n{2}",
                 Layout, Triple, Functions)
      .str();
}

Expected<std::string> IRFamily::standalone(MemoryBufferRef Text) const {
  LLVMContext Context;
  auto M = readIR(Text, Context);
  if (!M)
    return M.takeError();
  (*M)->setModuleIdentifier("");
  (*M)->setSourceFileName("");
  std::string Printed;
  raw_string_ostream(Printed) << **M;
  return Printed;
}

BatchResult IRFamily::check(StringRef Text, Task T, const Workspace &W) const {
  LLVMContext Context;
  auto M = readIR({Text, "generated"}, Context);
  if (!M)
    fatal(toString(M.takeError()));
  // A user's file need not name its target, but may not name another.
  auto Target = cantFail(readIR({wrap("", T.Config), "target"}, Context));
  Triple Given((*M)->getTargetTriple());
  if (Given.str().empty()) {
    (*M)->setTargetTriple(Target->getTargetTriple());
    (*M)->setDataLayout(Target->getDataLayout());
  } else if (Given.getArch() != Triple(Target->getTargetTriple()).getArch()) {
    fatal(formatv("the file is for {0}, but configuration {1} is for {2}; "
                  "choose one with "
                  "--config",
                  Given.str(), configurations()[T.Config],
                  Target->getTargetTriple()));
  }
  return checkModule(**M, T, W);
}

Command IRFamily::optCommand(StringRef Path, StringRef Passes,
                             StringRef Target) const {
  Command Args{Path.str(), "-S", "-passes=" + Passes.str()};
  if (!Target.empty())
    Args.push_back(Target.str());
  append_range(Args, Options.OptArguments);
  return Args;
}

BatchResult IRFamily::checkModule(Module &M, Task T, const Workspace &W) const {
  writeBitcode(M, W, "before.bc");
  if (auto Failure = W.run(commands(T.Config)[0], "before.bc", "after.ll"))
    return {Failure};
  auto After = readIR({W.read("after.ll"), "opt's output"}, M.getContext(),
                      IfUnreadable::Mark);
  if (After)
    return {std::nullopt, checkRefinement(M, **After, T.Seed, Options.Model)};
  return {Verdict{Outcome::Unchecked, "opt's output cannot be read",
                  toString(After.takeError())}};
}

Expected<std::vector<Verdict>>
foldcheck::compareIRFiles(MemoryBufferRef Before, MemoryBufferRef After,
                          uint64_t Seed, const ModelOptions &Model) {
  LLVMContext Context;
  auto Old = readIR(Before, Context, IfUnreadable::Mark);
  if (!Old)
    return Old.takeError();
  auto New = readIR(After, Context, IfUnreadable::Mark);
  if (!New)
    return New.takeError();
  // A file without a layout is for the target that opt was told of.
  if ((*Old)->getDataLayoutStr().empty())
    (*Old)->setDataLayout((*New)->getDataLayout());
  return checkRefinement(**Old, **New, Seed, Model);
}
