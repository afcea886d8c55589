package org.headnote.cli;

import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import org.headnote.indexer.Progress;
import org.jspecify.annotations.Nullable;

/** A progress bar on a terminal. Elsewhere only messages are shown, so that logs stay readable. */
final class TerminalProgress implements Progress, AutoCloseable {
    private static final int WIDTH = 79;

    private final Session session;
    private final boolean terminal;
    private volatile @Nullable ProgressBar bar;

    TerminalProgress(Session session, boolean terminal) {
        this.session = session;
        this.terminal = terminal;
    }

    @Override
    public void begin(String task, long total) {
        close();
        if (terminal && total > 0) {
            bar = ProgressBar.builder()
                    .setTaskName(task)
                    .setInitialMax(total)
                    .setUpdateIntervalMillis(200)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setConsumer(new DelegatingProgressBarConsumer(
                            line -> session.err().append('\r').append(line).flush(), WIDTH))
                    .build();
        }
    }

    @Override
    public void advance(long amount) {
        ProgressBar shown = bar;
        if (shown != null) {
            shown.stepBy(amount);
        }
    }

    @Override
    public void say(String message) {
        if (bar != null) {
            session.err().println();
        }
        session.say(message);
    }

    @Override
    public void close() {
        ProgressBar shown = bar;
        bar = null;
        if (shown != null) {
            shown.close();
            session.err().println();
        }
    }
}
