/** Reads web pages. */
@NullMarked
package org.headnote.readers.html;

import org.jspecify.annotations.NullMarked;
