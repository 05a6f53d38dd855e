#!/usr/bin/env python3
"""Exits with 42 if standard input is a legal test, and with 43 if not."""

import re
import sys

text = sys.stdin.buffer.read()
if not re.fullmatch(rb"[1-9]\d*\n([1-9]\d{3} [1-9]\d{3}\n){1,100}", text):
    sys.exit(43)
count, *ends = map(int, text.split())
sys.exit(42 if len(ends) == 2 * count and all(end % factor for end in ends for factor in range(2, 100)) else 43)
