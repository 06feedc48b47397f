//===- Process.h - Running tools within limits ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_SUPPORT_PROCESS_H
#define LLVM_TOOLS_FOLD_CHECK_SUPPORT_PROCESS_H

#include "support/Verdict.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace llvm::foldcheck {

using Command = std::vector<std::string>;

/// The tools under test, and the limits on each run of one.
struct Toolchain {
  std::string Directory;
  unsigned Seconds;
  unsigned Megabytes;
  /// The directory of tools to compare compile times with, if any.
  std::string Baseline;

  /// The path of a tool under test, which must be in Directory.
  Expected<std::string> tool(StringRef Name) const;
  /// The path of a supporting program, from Directory or else from PATH.
  Expected<std::string> helper(ArrayRef<StringRef> Names) const;
};

/// Why the host cannot run code for x86 with \p Features, which are listed as
/// for -mattr, or nothing.
std::string whyNotNative(StringRef Features);

/// Reports a failure of the checker's own environment and exits with status 2.
[[noreturn]] void fatal(const Twine &Message);

void writeFile(StringRef Path, StringRef Contents);

/// The processor time that a tool under test and its baseline took for one job.
struct Timing {
  std::string Tool;
  double Seconds, BaselineSeconds;
};

/// A temporary directory in which one thread runs tools.
class Workspace {
public:
  explicit Workspace(const Toolchain &Tools);
  Workspace(const Workspace &) = delete;
  Workspace &operator=(const Workspace &) = delete;
  ~Workspace();

  std::string path(StringRef Name) const;
  void write(StringRef Name, StringRef Contents) const;
  std::string read(StringRef Name) const;

  /// Runs \p Args from the file \p In to the file \p Out. Returns nothing on
  /// success and otherwise a crash or a hang. If \p MayDecline is set, an error
  /// message with an orderly exit makes the program unchecked instead. The
  /// messages are left in the file "errors".
  std::optional<Verdict> run(const Command &Args, StringRef In, StringRef Out,
                             bool MayDecline = false) const;

  /// The runs of tools under test since the last call that took over a second,
  /// if there is a baseline.
  std::vector<Timing> takeLongRuns() const {
    return std::exchange(LongRuns, {});
  }

private:
  std::optional<Verdict> execute(const Command &Args, StringRef In,
                                 StringRef Out, StringRef Errors,
                                 bool MayDecline, double &Seconds) const;

  const Toolchain &Tools;
  std::string Directory;
  mutable std::vector<Timing> LongRuns;
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_SUPPORT_PROCESS_H
