"""`red7 build`: write the site to a folder, or to one HTML file."""

import argparse
import dataclasses
from pathlib import Path

from red7core.site import hosted_site, output, read_config, single_file
from red7core.site.config import public_address


def add_arguments(parser: argparse.ArgumentParser) -> None:
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="the folder to write the site to")
    target.add_argument(
        "--single-file", type=Path, metavar="FILE", help="write one HTML file that plays with no server"
    )
    parser.add_argument("--config", type=Path, metavar="FILE", help="the host's settings, in TOML")
    parser.add_argument(
        "--address", metavar="URL", help="the site's public address, if the settings give none"
    )


def run(args: argparse.Namespace) -> int:
    config = read_config(args.config)
    if args.address and not config.address:
        config = dataclasses.replace(config, address=public_address(args.address))
    if args.single_file:
        page = single_file(config=config)
        output.write_page(args.single_file, page)
        print(f"Wrote {args.single_file} ({len(page) / 1e6:.1f} MB). Open it in a browser to play.")
    else:
        site = hosted_site(config=config)
        output.write_site(args.folder, site)
        megabytes = sum(map(len, site.values())) / 1e6
        print(
            f"Wrote {len(site)} files ({megabytes:.1f} MB) to {args.folder}. Any static host can serve them."
        )
    return 0
