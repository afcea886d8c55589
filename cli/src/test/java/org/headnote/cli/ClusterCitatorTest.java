package org.headnote.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;

class ClusterCitatorTest extends CitatorContract {
    private Running worker;

    @Override
    Headnote deploy(Path folder) {
        Headnote cluster = Servers.deploy(folder);
        worker = Running.worker(cluster);
        return cluster;
    }

    @AfterAll
    void stop() {
        worker.close();
    }
}
