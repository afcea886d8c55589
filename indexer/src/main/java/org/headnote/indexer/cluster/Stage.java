package org.headnote.indexer.cluster;

/** A running part of a worker. */
interface Stage extends AutoCloseable {
    boolean isAlive();

    @Override
    void close();
}
