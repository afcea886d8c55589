package org.headnote.cli;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Deploys on the cluster with a worker. Registered on a static field it lasts for a class, and otherwise for one test. */
final class WorkingCluster implements AfterEachCallback, AfterAllCallback, BeforeAllCallback {
    private Running worker;
    private boolean shared;

    Headnote deploy(Path folder) {
        return deploy(folder, Map.of());
    }

    Headnote deploy(Path folder, Map<String, String> settings) {
        Headnote headnote = Servers.deploy(folder).with(settings);
        worker = Running.worker(headnote);
        return headnote;
    }

    Running worker() {
        return worker;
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
        if (worker != null) {
            worker.close();
        }
    }
}
