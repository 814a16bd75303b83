# A driver-only clang.exe. This directory is an external project of upstream's
# own CMake build, so the libraries are made as they are for any Windows clang.
set(libraries clangDriver clangOptions clangBasic LLVMWindowsDriver LLVMOption
  LLVMBinaryFormat LLVMTargetParser LLVMSupport LLVMDemangle)

add_executable(driver-only driver-only.cpp)
llvm_update_compile_flags(driver-only)
target_include_directories(driver-only PRIVATE
  "${LLVM_EXTERNAL_CLANG_SOURCE_DIR}/include"
  "${LLVM_BINARY_DIR}/tools/clang/include")

# Naming the files leaves out what these libraries depend on, which is most of
# LLVM and is not reached by -###.
foreach(library ${libraries})
  if(TARGET ${library})
    target_link_libraries(driver-only PRIVATE $<TARGET_FILE:${library}>)
    add_dependencies(driver-only ${library})
  endif()
endforeach()
target_link_libraries(driver-only PRIVATE
  advapi32 ntdll ole32 psapi pthread shell32 uuid version ws2_32)
target_link_options(driver-only PRIVATE -static LINKER:-Xlink=-force:unresolved)

target_precompile_headers(obj.clangDriver PRIVATE
  <clang/Driver/CommonArgs.h>
  <clang/Driver/Compilation.h>
  <clang/Driver/Driver.h>
  <llvm/Support/VirtualFileSystem.h>)
