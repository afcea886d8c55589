/** The runner for one machine. */
@NullMarked
package org.headnote.indexer.local;

import org.jspecify.annotations.NullMarked;
