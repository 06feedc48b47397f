// -frtlib-add-rpath lets a program find the toolchain's shared libc++.

// DEFINE: %{link} = %clangxx -### %s --target=x86_64-unknown-linux-gnu \
// DEFINE:   -ccc-install-dir %S/Inputs/basic_linux_libcxx_tree/usr/bin \
// DEFINE:   --sysroot=%S/Inputs/basic_linux_libcxx_tree

// RUN: %{link} -stdlib=libc++ -frtlib-add-rpath 2>&1 | FileCheck %s
// RUN: %{link} -stdlib=libc++ -frtlib-add-rpath -shared 2>&1 | FileCheck %s
// CHECK: "-lc++"
// CHECK-SAME: "-rpath" "{{[^"]*}}..{{/|\\\\}}lib{{/|\\\\}}x86_64-unknown-linux-gnu"

// DEFINE: %{none} = FileCheck %s --check-prefix=NONE --implicit-check-not='"-rpath"'
// RUN: %{link} -stdlib=libc++ 2>&1 | %{none}
// RUN: %{link} -stdlib=libstdc++ -frtlib-add-rpath 2>&1 | %{none}
// RUN: %{link} -stdlib=libc++ -frtlib-add-rpath -nostdlib++ 2>&1 | %{none}
// RUN: %{link} -stdlib=libc++ -frtlib-add-rpath -static-libstdc++ 2>&1 | %{none}
// RUN: %{link} -stdlib=libc++ -frtlib-add-rpath -static 2>&1 | %{none}
// RUN: %{link} -stdlib=libc++ -frtlib-add-rpath -static-pie 2>&1 | %{none}
// NONE: "-lm"
