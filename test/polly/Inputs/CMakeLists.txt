cmake_minimum_required(VERSION 3.25)
project(hosts C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(Polly REQUIRED CONFIG)
include_directories(SYSTEM ${Polly_INCLUDE_DIRS})

add_library(host OBJECT host.cpp)
target_compile_options(host PRIVATE -fno-rtti -O0)

function(add_host name)
  add_executable(${name} $<TARGET_OBJECTS:host>)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

add_library(middle INTERFACE)
target_link_libraries(middle INTERFACE Polly LLVM)

add_host(only-polly Polly)
add_host(polly-then-llvm Polly LLVM)
add_host(llvm-then-polly LLVM Polly)
add_host(through-a-library middle)
add_host(with-components Polly LLVMPasses LLVMSupport)
