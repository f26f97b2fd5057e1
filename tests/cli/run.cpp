#include "cli/run.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <thread>

#include "hornbeam/file.hpp"

namespace hornbeam::test {
namespace {

std::string shell_word(std::string_view word) {
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

std::string command_line(const std::vector<std::string>& arguments) {
  std::string line = "hornbeam";
  for (const std::string& argument : arguments) line += ' ' + shell_word(argument);
  return line;
}

Outcome run_script(const std::string& script, std::string_view input) {
  const ScratchFolder streams;
  const std::string folder = std::filesystem::path(HORNBEAM_COMMAND).parent_path();
  const int status =
      std::system(fmt::format("PATH={}:$PATH; ({}\n) <{} >{} 2>{}", shell_word(folder), script,
                              shell_word(streams.write("in", input)),
                              shell_word(streams.path("out")), shell_word(streams.path("err")))
                      .c_str());
  return {WEXITSTATUS(status), read_file(streams.path("out")), read_file(streams.path("err"))};
}

}  // namespace

Outcome run_hornbeam(const std::vector<std::string>& arguments, std::string_view input) {
  return run_script(command_line(arguments), input);
}

Outcome run_hornbeam_on_terminal(const std::vector<std::string>& arguments,
                                 std::string_view input) {
  const int screen = posix_openpt(O_RDWR | O_NOCTTY);
  EXPECT_TRUE(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
  const std::string name = ptsname(screen);
  const int terminal = open(name.c_str(), O_RDWR | O_NOCTTY);
  termios modes{};
  tcgetattr(terminal, &modes);
  cfmakeraw(&modes);
  tcsetattr(terminal, TCSANOW, &modes);

  std::string shown;
  std::thread reader([&] {
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = read(screen, buffer.data(), buffer.size())) > 0;) {
      shown.append(buffer.data(), count);
    }
  });
  Outcome outcome = run_script(
      fmt::format("TERM=xterm NO_COLOR= {} >{} 2>&1", command_line(arguments), name), input);
  close(terminal);
  reader.join();
  close(screen);
  outcome.out = shown;
  return outcome;
}

Outcome run_shell(const std::string& script, const ScratchFolder& folder, std::string_view input) {
  return run_script(fmt::format("cd {} || exit\n{}", shell_word(folder.path()), script), input);
}

}  // namespace hornbeam::test
