#!/usr/bin/env python3
"""Exits with 42 if standard input is a legal test, and with 43 if not."""

import re
import sys

POSITION = rb"(0|[1-9]\d{0,4}|100000)"
sys.exit(42 if re.fullmatch(POSITION + b" " + POSITION + b"\n", sys.stdin.buffer.read()) else 43)
