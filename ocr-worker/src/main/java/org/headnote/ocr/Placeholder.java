package org.headnote.ocr;

final class Placeholder {}
