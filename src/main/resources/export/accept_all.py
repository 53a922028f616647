#!/usr/bin/env python3
"""Stands in for the input validator that this problem lacks. It checks nothing."""
import sys

sys.exit(42)
