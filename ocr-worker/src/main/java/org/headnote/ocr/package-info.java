/** Turns images of pages into text. */
@NullMarked
package org.headnote.ocr;

import org.jspecify.annotations.NullMarked;
