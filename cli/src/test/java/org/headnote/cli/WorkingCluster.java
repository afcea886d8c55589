package org.headnote.cli;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Deploys on the cluster with a worker. Registered on a static field it lasts for a class, and otherwise for one test. */
final class WorkingCluster implements AfterEachCallback, AfterAllCallback, BeforeAllCallback {
    private final Deque<Running> workers = new ArrayDeque<>();
    private boolean shared;

    Headnote deploy(Path folder) {
        return deploy(folder, Map.of());
    }

    Headnote deploy(Path folder, Map<String, String> settings) {
        Headnote headnote = Servers.deploy(folder).with(settings);
        workers.push(Running.worker(headnote));
        return headnote;
    }

    Running worker() {
        return workers.getFirst();
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        shared = true;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (!shared) {
            afterAll(context);
        }
    }

    @Override
    public void afterAll(ExtensionContext context) {
        while (!workers.isEmpty()) {
            workers.pop().close();
        }
    }
}
