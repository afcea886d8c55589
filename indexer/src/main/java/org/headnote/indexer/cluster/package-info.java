/** The runner and workers of a cluster. */
@NullMarked
package org.headnote.indexer.cluster;

import org.jspecify.annotations.NullMarked;
