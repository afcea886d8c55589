/** Turns the bytes of an original into a document. */
@NullMarked
package org.headnote.readers;

import org.jspecify.annotations.NullMarked;
