//===- CDriver.cpp - The program that calls C functions -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The driver learns what a function may touch from its reference. It slides a
// guard page into one object for as long as the reference runs without a fault,
// and then calls the function under test on the same memory.
//
//===----------------------------------------------------------------------===//

#include "families/CDriver.h"

using namespace llvm;

StringRef foldcheck::getCDriverSource() {
  return R"C(
typedef unsigned long word;
typedef unsigned long long __attribute__((aligned(1), may_alias)) chunk;
typedef void function(long, long, char *, char *, char *, char *, char *,
                      char *, char *, char *);

#if defined(__x86_64__)
enum { READ = 0, WRITE = 1, MMAP = 9, MPROTECT = 10, SIGACTION = 13,
       SETITIMER = 38, EXIT = 231, MEMFD = 319 };
#define REGISTERS(F) F("rax", "rax", "rdi", "rsi", "rdx", "r10", "r8", "r9")
#define TRAP "syscall"
#define CLOBBERS "rcx", "r11", "memory"
#define RESTART "mov %0, %%rsp; call run"
#else
enum { READ = 63, WRITE = 64, MMAP = 222, MPROTECT = 226, SIGACTION = 134,
       SETITIMER = 103, EXIT = 94, MEMFD = 279, PRCTL = 167 };
#define CLOBBERS "memory"
#if defined(__aarch64__)
#define REGISTERS(F) F("x0", "x8", "x0", "x1", "x2", "x3", "x4", "x5")
#define TRAP "svc 0"
#define RESTART "mov sp, %0; bl run"
#elif defined(__riscv)
#define REGISTERS(F) F("a0", "a7", "a0", "a1", "a2", "a3", "a4", "a5")
#define TRAP "ecall"
#define RESTART "mv sp, %0; call run"
#elif defined(__hexagon__)
#define REGISTERS(F) F("r0", "r6", "r0", "r1", "r2", "r3", "r4", "r5")
#define TRAP "trap0(#1)"
#define RESTART "r29 = %0\n call run"
#endif
#endif

static long sys(word number, word a, word b, word c, word d, word e) {
#define DECLARE(R, N, A, B, C, D, E, F)                                        \
  register word result __asm__(R), rn __asm__(N) = number, ra __asm__(A) = a,  \
      rb __asm__(B) = b, rc __asm__(C) = c, rd __asm__(D) = d,                 \
      re __asm__(E) = e, rf __asm__(F) = 0;
  REGISTERS(DECLARE)
  __asm__ volatile(TRAP : "=r"(result) : "r"(rn), "r"(ra), "r"(rb), "r"(rc),
                   "r"(rd), "r"(re), "r"(rf) : CLOBBERS);
  return result;
}

static long must(long result) {
  if ((word)result > -4096ul)
    sys(EXIT, 3, 0, 0, 0, 0);
  return result;
}

void *memmove(void *to, const void *from, word size) {
  for (word i = 0; i != size; ++i) {
    word at = to < from ? i : size - 1 - i;
    ((char *)to)[at] = ((const char *)from)[at];
  }
  return to;
}
void *memcpy(void *to, const void *from, word size) {
  return memmove(to, from, size);
}
void *memset(void *to, int byte, word size) {
  while (size--)
    ((char *)to)[size] = byte;
  return to;
}

#ifdef __aarch64__
/* Streaming code calls these, which need no more than scalar registers. */
void *__arm_sc_memmove(void *, const void *, word)
    __attribute__((alias("memmove")));
void *__arm_sc_memcpy(void *, const void *, word)
    __attribute__((alias("memcpy")));
void *__arm_sc_memset(void *, int, word)
    __attribute__((alias("memset")));
#endif

#ifdef __hexagon__
/* Hexagon has no instruction that divides. */
static unsigned long long divide(unsigned long long a, unsigned long long b) {
  unsigned long long quotient = 0;
  for (int i = a < b ? -1 : __builtin_clzll(b) - __builtin_clzll(a); i >= 0; --i)
    if (a >> i >= b)
      a -= b << i, quotient |= 1ull << i;
  return quotient;
}
#define DIVISION(T, U, MODE)                                                   \
  T __hexagon_##U##div##MODE##3(T a, T b) {                                    \
    unsigned long long q = divide(a < 0 ? 0ull - a : a, b < 0 ? 0ull - b : b); \
    return a < 0 != b < 0 ? -q : q;                                            \
  }
DIVISION(int, , si) DIVISION(unsigned, u, si)
DIVISION(long long, , di) DIVISION(unsigned long long, u, di)
#endif

static void copy(char *to, const char *from, word size) {
  for (word i = 0; i != size; i += 8)
    *(chunk *)(to + i) = *(const chunk *)(from + i);
}

enum { AT_START = 1, READ_ONLY = 2 };
enum { SAME, DIFFERS, STOPPED, REFERENCE_STOPPED, SKIPPED };
enum { AREA = 1 << 16, MAX_IMAGE = 4 * AREA, SEGV = 11 };

static struct {
  unsigned tested, reference, length, streaming_length, n, k, guard, unit,
      plain_bytes, guarded_bytes, arrays[8];
} call;
static struct { unsigned result, signal, open_bytes; } reply;

static _Alignas(128) char image[MAX_IMAGE], expected[MAX_IMAGE],
    memory[MAX_IMAGE], stack[1 << 20];
/* Views of three areas. The outer two are inaccessible, read-only or open. */
static char *views[3];

/* A signal abandons the stack, so all the state is here. */
static enum { NEXT, SEARCH, REFERENCE, TEST } state;
static unsigned low, high, tried, signal, failed;

static word guarded_offset(void) {
  return call.guard & AT_START ? AREA + reply.open_bytes - call.guarded_bytes
                               : 2 * AREA - reply.open_bytes;
}

/* Makes the call with the given number of units outside the guard page. */
static void invoke(unsigned address, unsigned units) {
  reply.open_bytes = units * call.unit;
  copy(memory, image, call.plain_bytes);
  copy(views[2] + guarded_offset(), image + call.plain_bytes, call.guarded_bytes);
  char *guarded = views[!!(call.guard & READ_ONLY)] + guarded_offset(), *p[8];
  for (int i = 0; i != 8; ++i)
    p[i] = call.arrays[i] < call.plain_bytes
               ? memory + call.arrays[i]
               : guarded + (call.arrays[i] - call.plain_bytes);
  signal = 0;
  ((function *)(word)address)(call.n, call.k, p[0], p[1], p[2], p[3], p[4],
                              p[5], p[6], p[7]);
}

/* Completes the image in memory, and returns its size. */
static word gather(void) {
  copy(memory + call.plain_bytes, views[2] + guarded_offset(), call.guarded_bytes);
  return call.plain_bytes + call.guarded_bytes;
}

static void answer(unsigned result) {
  reply.result = result;
  reply.signal = signal;
  must(sys(WRITE, 1, (word)&reply, sizeof reply, 0, 0));
  if (result == STOPPED || result == REFERENCE_STOPPED)
    failed = call.tested;
  state = NEXT;
}

static void begin(void) {
  if (!must(sys(READ, 0, (word)&call, sizeof call, 0, 0)))
    sys(EXIT, 0, 0, 0, 0, 0);
  must(sys(READ, 0, (word)image, call.plain_bytes + call.guarded_bytes, 0, 0));
  if (call.tested == failed)
    return answer(SKIPPED);
#ifdef __aarch64__
  if (call.length && (sys(PRCTL, 50, call.length, 0, 0, 0) != call.length ||
                      sys(PRCTL, 63, call.streaming_length, 0, 0, 0) < 0))
    must(-1);
#endif
  static const long two_seconds[4] = {0, 0, 2, 0};
  must(sys(SETITIMER, 1, (word)two_seconds, 0, 0, 0));
  low = 0;
  high = call.guarded_bytes >> __builtin_ctz(call.unit);
  state = SEARCH;
  invoke(call.reference, tried = high / 2);
}

/* Bisects for the tightest guard that the reference survives. */
static void search(void) {
  if (signal && signal != SEGV)
    return answer(REFERENCE_STOPPED);
  if (signal)
    low = tried + 1;
  else
    high = tried;
  if (low == high)
    state = REFERENCE;
  invoke(call.reference, tried = (low + high) / 2);
}

static void test(void) {
  if (signal)
    return answer(REFERENCE_STOPPED);
  copy(expected, memory, gather());
  state = TEST;
  invoke(call.tested, tried);
}

static void compare(void) {
  if (signal)
    return answer(STOPPED);
  word size = gather(), i = 0;
  while (i != size && *(chunk *)(memory + i) == *(chunk *)(expected + i))
    i += 8;
  if (i == size)
    return answer(SAME);
  answer(DIFFERS);
  must(sys(WRITE, 1, (word)expected, size, 0, 0));
  must(sys(WRITE, 1, (word)memory, size, 0, 0));
}

void run(void) {
  static void (*const steps[])(void) = {begin, search, test, compare};
  for (;;)
    steps[state]();
}

static void restart(int number) {
  signal = number;
  __asm__ volatile(RESTART : : "r"(stack + sizeof stack) : "memory");
}

void _start(void) {
  word file = must(sys(MEMFD, (word)"areas", 0, 0, 0, 0));
  must(sys(WRITE, file, (word)memory, 3 * AREA, 0, 0));
  for (int i = 0; i != 3; ++i) {
    views[i] = (char *)must(sys(MMAP, 0, 3 * AREA, i == 2 ? 3 : i, 1, file));
    must(sys(MPROTECT, (word)views[i] + AREA, AREA, 3, 0, 0));
  }
  /* The flags are SA_NODEFER and SA_RESTORER. The signals are SIGILL, SIGTRAP,
     SIGBUS, SIGFPE, SIGSEGV and SIGVTALRM. */
  static const word action[5] = {(word)restart, 0x44000000};
  static const char signals[] = {4, 5, 7, 8, SEGV, 26};
  for (word i = 0; i != sizeof signals; ++i)
    must(sys(SIGACTION, signals[i], (word)action, 0, 8, 0));
  restart(0);
}
)C";
}
