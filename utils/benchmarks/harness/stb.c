// Puts a generated picture through stb's encoders, decoders and filters.
#include "harness.h"
#include <stb_dxt.h>
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>
#include <string.h>

enum { Width = SIDE + 3, Height = SIDE, Stride = Width * 4 };
static unsigned char Picture[Height * Stride], Output[Height * Stride * 4];
static int Size;

static void draw(void) {
  unsigned Noise = 1;
  for (int I = 0; I < Height * Stride; I++) {
    Noise = Noise * 1664525 + 1013904223;
    Picture[I] = I % Stride / 4 * (I % 4 + 1) + I / Stride + (Noise >> 29);
  }
  Size = 0;
  benchStart();
}

static void append(void *Unused, void *Data, int Length) {
  memcpy(Output + Size, Data, Length);
  Size += Length;
}

static void finish(void) {
  benchStop();
  benchCheck(Output, Size);
}

static void writePng(void) {
  draw();
  stbi_write_png_to_func(append, NULL, Width, Height, 4, Picture, Stride);
  finish();
}

static void writeJpeg(void) {
  draw();
  stbi_write_jpg_to_func(append, NULL, Width, Height, 4, Picture, 90);
  finish();
}

static void decode(int Channels) {
  int W, H, N;
  benchStart();
  unsigned char *Pixels =
      stbi_load_from_memory(Output, Size, &W, &H, &N, Channels);
  benchStop();
  benchCheck(Pixels, W * H * Channels);
  stbi_image_free(Pixels);
}

static void pngRoundTrip(void) {
  writePng();
  decode(3);
}

static void jpegRoundTrip(void) {
  writeJpeg();
  decode(4);
}

static void resizeTo(int W, int H) {
  draw();
  stbir_resize_uint8(Picture, Width, Height, 0, Output, W, H, 0, 4);
  Size = W * H * 4;
  finish();
}

static void shrink(void) { resizeTo(Width * 2 / 3, Height * 2 / 3); }

static void enlarge(void) { resizeTo(Width * 3 / 2, Height * 3 / 2); }

static void compressDxt(void) {
  draw();
  for (; Size * 4 + 64 <= Height * Stride; Size += 16)
    stb_compress_dxt_block(Output + Size, Picture + Size * 4, 1, 0);
  finish();
}

const struct Kernel Kernels[] = {
    {"write-png", writePng},   {"read-png", pngRoundTrip},
    {"write-jpeg", writeJpeg}, {"read-jpeg", jpegRoundTrip},
    {"shrink", shrink},        {"enlarge", enlarge},
    {"dxt", compressDxt},      {NULL, NULL}};
