/** Reads Word and RTF files. */
@NullMarked
package org.headnote.readers.word;

import org.jspecify.annotations.NullMarked;
