"""Install g++ if it is missing. The tests need it to build the trainer.

python -m tools.compiler
"""

import os
import shutil
import subprocess
import sys


def main() -> None:
    if not shutil.which("g++") and sys.platform != "win32" and shutil.which("apt-get"):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        for command in ([*apt, "update"], [*apt, "install", "--yes", "--no-install-recommends", "g++"]):
            print("Installing g++:", *command, flush=True)
            subprocess.run(command, check=False)
    if not shutil.which("g++"):
        sys.exit("The trainer's tests need GCC's g++, version 11 or later. Install it, and try again.")


if __name__ == "__main__":
    main()
