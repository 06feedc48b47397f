//===- IRFamily.cpp - Families whose programs are LLVM IR -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "families/IRFamily.h"
#include "ir/Refinement.h"
#include "support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::foldcheck;

/// Moves the alignment of a masked intrinsic from an attribute of its pointer,
/// where LLVM 22 has it, to an operand after the pointer.
static std::string restoreAlignmentOperand(StringRef Line) {
  StringRef Callee = Line.split("@llvm.masked.").second;
  bool IsStore = Callee.starts_with("store") || Callee.starts_with("scatter");
  if (!IsStore && !Callee.starts_with("load") && !Callee.starts_with("gather"))
    return Line.str();

  // The opening parenthesis, and the end of each argument.
  SmallVector<size_t> Marks{Line.find('(', Callee.begin() - Line.begin())};
  for (size_t At = Marks[0], Depth = 0; At < Line.size(); ++At) {
    Depth += StringRef("(<[").contains(Line[At]) -
             StringRef(")>]").contains(Line[At]);
    if (!Depth || (Depth == 1 && Line[At] == ','))
      Marks.push_back(At);
    if (!Depth)
      break;
  }
  if (Marks.size() != 4)
    return Line.str();
  size_t Begin = Marks[IsStore], End = Marks[IsStore + 1];
  auto [Type, Rest] = Line.slice(Begin, End).split(" align ");
  StringRef Alignment = Rest.take_while(isDigit);
  return formatv("{0}{1}{2}, i32 {3}{4}", Line.take_front(Begin), Type,
                 Rest.drop_front(Alignment.size()),
                 Alignment.empty() ? "1" : Alignment, Line.drop_front(End))
      .str();
}

/// Rewrites the syntax of releases up to 22 into this one's, line for line.
static std::string downgrade(StringRef Text) {
  static constexpr struct {
    StringLiteral Hint, Pattern, With;
  } Rewrites[] = {
      {" captures(", " captures\\([^)]*\\)", ""},
      {" dead_on_return", " dead_on_return", ""},
      {" nocreateundeforpoison", " nocreateundeforpoison", ""},
      {"errnomem:", "(, )?errnomem: [a-z]+", ""},
      {"target_mem", "(, )?target_mem[0-9]: [a-z]+", ""},
      {" samesign ", "icmp samesign ([^;]*)", "icmp \\1, !samesign !{}"},
      {"@llvm.stepvector", "@llvm\\.stepvector",
       "@llvm.experimental.stepvector"},
      {"@llvm.lifetime.", "(@llvm\\.lifetime\\.[a-z.0-9]*\\()ptr",
       "\\1i64 -1, ptr"},
      {" ptrtoaddr ", " ptrtoaddr ", " ptrtoint "},
      {"@llvm.amdgcn.image.",
       "(@llvm\\.amdgcn\\.image\\.[a-z.0-9]*)\\.v8i32\\(", "\\1("},
  };
  std::string Result;
  for (StringRef Original : split(Text, '\n')) {
    std::string Line = restoreAlignmentOperand(Original);
    for (const auto &[Hint, Pattern, With] : Rewrites)
      if (Original.contains(Hint))
        Line = replaceMatches(Line, Pattern, With);
    // The parser declares intrinsics as this release has them.
    if (!Original.starts_with("declare ") || !Original.contains(" @llvm."))
      Result += Line;
    Result += '\n';
  }
  return Result;
}

Expected<std::unique_ptr<Module>> foldcheck::readIR(MemoryBufferRef Buffer,
                                                    LLVMContext &Context) {
  StringRef Name = Buffer.getBufferIdentifier();
  std::string Text = Buffer.getBuffer().starts_with("BC\xc0\xde")
                         ? Buffer.getBuffer().str()
                         : downgrade(Buffer.getBuffer());
  SMDiagnostic Diagnostic;
  std::string Message;
  raw_string_ostream OS(Message);
  std::unique_ptr<Module> M = parseIR({Text, Name}, Diagnostic, Context);
  if (!M) {
    Diagnostic.print(nullptr, OS, /*ShowColors=*/false,
                     /*ShowKindLabel=*/false);
    return createStringError(Message);
  }
  if (!verifyModule(*M, &OS))
    return M;
  auto Broken = find_if(*M, [](const Function &F) {
    return !F.isDeclaration() && verifyFunction(F);
  });
  return createStringError(
      formatv("{0}: {1}{2}", Name,
              Broken == M->end()
                  ? ""
                  : formatv("in @{0}: ", Broken->getName()).str(),
              Message)
          .str());
}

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
  auto After = readIR({W.read("after.ll"), "opt's output"}, M.getContext());
  if (After)
    return {std::nullopt, checkRefinement(M, **After, T.Seed, Options.Model)};
  return {Verdict{Outcome::Unchecked, "opt's output cannot be read",
                  toString(After.takeError())}};
}

Expected<std::vector<Verdict>>
foldcheck::compareIRFiles(MemoryBufferRef Before, MemoryBufferRef After,
                          uint64_t Seed, const ModelOptions &Model) {
  LLVMContext Context;
  auto Old = readIR(Before, Context);
  if (!Old)
    return Old.takeError();
  auto New = readIR(After, Context);
  if (!New)
    return New.takeError();
  // A file without a layout is for the target that opt was told of.
  if ((*Old)->getDataLayoutStr().empty())
    (*Old)->setDataLayout((*New)->getDataLayout());
  return checkRefinement(**Old, **New, Seed, Model);
}
