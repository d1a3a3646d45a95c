"""What a backup holds besides the games, the settings and the coach's progress."""

from red7core.storage.backup import BackupPart
from red7core.storage.results import dump_results, merge_results

PARTS = (BackupPart("results", dump_results, merge_results),)
