/** Reads legislation as a tree of provisions. */
@NullMarked
package org.headnote.readers.legislation;

import org.jspecify.annotations.NullMarked;
