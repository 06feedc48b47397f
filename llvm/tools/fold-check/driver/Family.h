//===- Family.h - A family of folds to check --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_DRIVER_FAMILY_H
#define LLVM_TOOLS_FOLD_CHECK_DRIVER_FAMILY_H

#include "support/Process.h"
#include "support/Program.h"
#include "support/Random.h"
#include "support/Verdict.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <memory>

namespace llvm::foldcheck {

/// What the programs of one batch have in common.
struct Task {
  /// An index into Family::configurations().
  unsigned Config;
  /// The seed of the inputs that the programs run on.
  uint64_t Seed;
};

struct BatchResult {
  /// Set if a tool failed, so that nothing is known of any one function.
  std::optional<Verdict> Failure;
  /// Otherwise, a verdict on each function, in order.
  std::vector<Verdict> Verdicts = {};
};

/// Generates programs, compiles them and judges the result. All methods may be
/// called from several threads at once.
class Family {
public:
  virtual ~Family() = default;

  /// The name of each combination of target and passes. Batches take them in
  /// turn.
  virtual std::vector<StringRef> configurations() const = 0;
  virtual unsigned batchSize() const { return 200; }
  virtual StringRef extension() const = 0;
  virtual StringRef commentPrefix() const = 0;
  /// What stands before the name of a function where it is defined.
  virtual StringRef namePrefix() const { return "@"; }

  virtual Program generate(Random &R, unsigned Config) const = 0;
  /// The text of a module that holds \p Functions.
  virtual std::string wrap(StringRef Functions, unsigned Config) const = 0;
  /// \p Module as a file that any release can read, or why it is not valid.
  virtual Expected<std::string> standalone(MemoryBufferRef Module) const = 0;

  /// The commands that compile a module, as a pipeline.
  virtual std::vector<Command> commands(unsigned Config) const = 0;
  /// Compiles and checks a valid module.
  virtual BatchResult check(StringRef Module, Task T,
                            const Workspace &W) const = 0;
};

/// The Name of each entry of \p Table.
template <typename Range> std::vector<StringRef> namesOf(const Range &Table) {
  std::vector<StringRef> Names;
  for (const auto &Entry : Table)
    Names.push_back(Entry.Name);
  return Names;
}

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_DRIVER_FAMILY_H
