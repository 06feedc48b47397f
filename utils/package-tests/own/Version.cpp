// A tool that shows which libLLVM it has loaded.

#include "llvm/Support/CommandLine.h"

int main() { llvm::cl::PrintVersionMessage(); }
