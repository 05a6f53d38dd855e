#!/usr/bin/env python3
"""Exits with 42 if standard input is a legal test, and with 43 if not."""

import re
import sys

text = sys.stdin.buffer.read()
match = re.fullmatch(rb"([2-9]|10)\n([A-H][1-8] [A-H][1-8] [A-H][1-8]\n)+", text)
sys.exit(42 if match and int(match.group(1)) == text.count(b"\n") - 1 else 43)
