/** The engine for one machine. */
@NullMarked
package org.headnote.corpus.lucene;

import org.jspecify.annotations.NullMarked;
