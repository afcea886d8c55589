package org.headnote.indexer;

/** How a long job tells a person what it is doing. Calls may come from any thread. */
public interface Progress {
    Progress SILENT = new Progress() {
        @Override
        public void begin(String task, long total) {}

        @Override
        public void advance(long amount) {}

        @Override
        public void say(String message) {}
    };

    void begin(String task, long total);

    void advance(long amount);

    void say(String message);
}
