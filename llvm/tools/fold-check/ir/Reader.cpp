//===- Reader.cpp - Reading IR of several releases ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ir/Reader.h"
#include "support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::foldcheck;

static constexpr StringLiteral UnreadableAttribute = "fold-check-unreadable";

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
      {"memory(", "memory\\(, ", "memory("},
      {"memory(", "memory\\(\\)", "memory(none)"},
      {"= fp",
       "(fptrunc|fpext) (((nnan|ninf|nsz|arcp|contract|afn|reassoc|fast) "
       ")+)([^;]*)",
       "\\1 \\5, !fastmath !{!\"\\2\"}"},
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

/// Replaces the function, declaration or group of attributes that \p Error is
/// in by one that records the error, on as many lines. Returns false if it
/// cannot.
static bool markUnreadable(std::string &Text, const SMDiagnostic &Error) {
  SmallVector<StringRef> Lines;
  StringRef(Text).split(Lines, '\n');
  size_t At = Error.getLineNo() - 1, First = At, Last = At;
  if (At >= Lines.size())
    return false;
  while (First && !Lines[First].starts_with("define ") &&
         Lines[First - 1] != "}")
    --First;
  bool IsDefined = Lines[First].starts_with("define ");
  while (IsDefined && Lines[Last] != "}")
    if (++Last == Lines.size())
      return false;
  if (!IsDefined)
    First = At;
  StringRef Head = Lines[First];
  if (Head.contains(UnreadableAttribute))
    return false;

  std::string Mark;
  raw_string_ostream OS(Mark);
  OS << '"' << UnreadableAttribute << "\"=\"";
  printEscapedString(formatv("{0}:{1}:{2}: {3}", Error.getFilename(), At + 1,
                             Error.getColumnNo() + 1, Error.getMessage())
                         .str(),
                     OS);
  OS << '"';
  StringRef Name = Head.split('@').second.split('(').first;
  std::string Stub;
  if (IsDefined)
    Stub = formatv("define void @{0}() {1} {{ unreachable }", Name, Mark);
  else if (Head.starts_with("declare "))
    Stub = formatv("declare void @{0}() {1}", Name, Mark);
  else if (Head.starts_with("attributes "))
    Stub = formatv("{0}= {{ {1} }", Head.split('=').first, Mark);
  else
    return false;
  // The closing brace stays, to end the search for the next error's function.
  if (First != Last)
    Stub.back() = '\n';
  Stub.append(First == Last ? 0 : Last - First - 1, '\n');
  Text.replace(
      Head.begin() - Text.data(),
      (First == Last ? Head.end() : Lines[Last].begin()) - Head.begin(), Stub);
  return true;
}

Expected<std::unique_ptr<Module>> foldcheck::readIR(MemoryBufferRef Buffer,
                                                    LLVMContext &Context,
                                                    IfUnreadable Action) {
  StringRef Name = Buffer.getBufferIdentifier();
  std::string Text = Buffer.getBuffer().starts_with("BC\xc0\xde")
                         ? Buffer.getBuffer().str()
                         : downgrade(Buffer.getBuffer());
  SMDiagnostic Diagnostic;
  std::string Message;
  raw_string_ostream OS(Message);
  std::unique_ptr<Module> M = parseIR({Text, Name}, Diagnostic, Context);
  while (!M && Action == IfUnreadable::Mark && markUnreadable(Text, Diagnostic))
    M = parseIR({Text, Name}, Diagnostic, Context);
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

StringRef foldcheck::whyUnreadable(const Function &F) {
  Attribute Mark = F.getFnAttribute(UnreadableAttribute);
  for (const Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallBase>(&I); Call && !Mark.isValid())
      Mark = Call->getFnAttr(UnreadableAttribute);
  return Mark.getValueAsString();
}

FastMathFlags foldcheck::getFastMathFlags(const Instruction &I) {
  if (isa<FPMathOperator>(I))
    return I.getFastMathFlags();
  FastMathFlags Flags;
  if (const MDNode *Node = I.getMetadata("fastmath")) {
    StringRef Words = cast<MDString>(Node->getOperand(0))->getString();
    Flags.setAllowReassoc(Words.contains("reassoc"));
    Flags.setAllowContract(Words.contains("contract"));
    Flags.setAllowReciprocal(Words.contains("arcp"));
    Flags.setApproxFunc(Words.contains("afn"));
    Flags.setNoNaNs(Words.contains("nnan"));
    Flags.setNoInfs(Words.contains("ninf"));
    Flags.setNoSignedZeros(Words.contains("nsz"));
    if (Words.contains("fast"))
      Flags.setFast();
  }
  return Flags;
}
