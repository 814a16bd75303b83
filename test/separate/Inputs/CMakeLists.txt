cmake_minimum_required(VERSION 3.25)
project(separate CUDA CXX)
set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)

add_library(parts STATIC other.cu twice.cu)
add_executable(program main.cu)
target_link_libraries(program parts)

add_executable(portable host.cpp other.cu)
set_target_properties(portable PROPERTIES
  CUDA_SEPARABLE_COMPILATION OFF CUDA_ARCHITECTURES "80-real;90-virtual")
