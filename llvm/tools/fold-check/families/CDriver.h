//===- CDriver.h - The program that calls C functions -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_FAMILIES_CDRIVER_H
#define LLVM_TOOLS_FOLD_CHECK_FAMILIES_CDRIVER_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace llvm::foldcheck {

/// The source of a program for Linux that needs no C library. It reads calls
/// from its standard input and writes a reply to each.
StringRef getCDriverSource();

/// A call, in the target's byte order. The memory's image follows it: first the
/// plain objects, then the one that is placed against a guard page.
struct DriverCall {
  enum Guard : uint32_t { AtStart = 1, ReadOnly = 2 };

  /// The addresses of the function and of its reference.
  uint32_t Tested, Reference;
  /// SVE's vector lengths in bytes, or zero.
  uint32_t Length, StreamingLength;
  uint32_t N, K;
  /// The kind of guard, and the steps in which it is moved.
  uint32_t Guard, Unit;
  uint32_t PlainBytes, GuardedBytes;
  /// The offset of each array in the image.
  uint32_t Arrays[8];
};

/// If the memory differs, the expected and the actual image follow.
struct DriverReply {
  enum Result : uint32_t { Same, Differs, Stopped, ReferenceStopped, Skipped };

  uint32_t Result, Signal;
  /// How many bytes of the guarded object the guard page left open.
  uint32_t OpenBytes;
};

/// The signal that stops a call which does not end.
constexpr uint32_t DriverTimeout = 26;

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_FAMILIES_CDRIVER_H
