#include "framework/run.hpp"

int main(int argc, char** argv) { return hornbeam::cli::run(argc, argv); }
