#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <sstream>
#include <stdexcept>

#include "framework/bench.hpp"
#include "hornbeam/file.hpp"

namespace hornbeam::bench {
namespace {

void run_program(std::vector<std::string> arguments, const std::string& input,
                 const std::string& output) {
  std::vector<char*> argv;
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY, 0);
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);

  int status = 0;
  if (error != 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status) ||
      WEXITSTATUS(status) > 1) {
    throw std::runtime_error(arguments[0] + " failed");
  }
}

}  // namespace

bool is_installed(const std::string& program) {
  if (program.find('/') != std::string::npos) return access(program.c_str(), X_OK) == 0;
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (is_installed(folder + '/' + program)) return true;
  }
  return false;
}

Contender command(std::string name, std::vector<std::string> arguments,
                  std::filesystem::path input) {
  if (!is_installed(arguments.front())) return {std::move(name)};
  return {std::move(name), [arguments = std::move(arguments), input = std::move(input)] {
            run_program(arguments, input, "/dev/null");
          }};
}

std::string output_of(const std::vector<std::string>& arguments) {
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::tmpfile(), std::fclose);
  if (!file) throw std::runtime_error("cannot create a temporary file");
  const std::string path = "/dev/fd/" + std::to_string(fileno(file.get()));
  run_program(arguments, "/dev/null", path);
  return read_file(path);
}

Contender npm_peer(const std::string& name, const Files& files) {
  std::vector<std::string> script = {"node", "bench/peers/npm.cjs", name};
  if (!is_installed("node") || output_of(script).empty()) return {name};
  for (const File& file : files) script.push_back(file.path);
  return {.name = name, .run_and_time = [script] { return std::stod(output_of(script)); }};
}

}  // namespace hornbeam::bench
