#!/usr/bin/env node
// Package managers link a command only if its file exists, and in a new checkout dist does not.
import '../dist/main.js';
