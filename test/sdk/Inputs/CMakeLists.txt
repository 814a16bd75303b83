cmake_minimum_required(VERSION 3.25)
project(kernels ${LANGUAGE})
add_executable(kernels ${SOURCES})
