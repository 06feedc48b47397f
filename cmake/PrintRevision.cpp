// Adds the fork's revision to --version. This is a part of libLLVM, and not of
// LLVMSupport, where each new revision would relink TableGen and run it again.

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace {
struct RevisionPrinter {
  RevisionPrinter() {
    cl::AddExtraVersionPrinter([](raw_ostream &OS) {
      OS << "  llvm-folds revision " FORK_REVISION "\n";
    });
  }
} Printer;
} // namespace
