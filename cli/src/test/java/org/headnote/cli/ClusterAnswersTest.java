package org.headnote.cli;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;

class ClusterAnswersTest extends AnswersContract {
    private Running worker;

    @Override
    Headnote deploy(Path folder) {
        Headnote cluster = Servers.deploy(folder).with(Map.of("HEADNOTE_SHARDS", "2"));
        worker = Running.worker(cluster);
        return cluster;
    }

    @AfterAll
    void stop() {
        worker.close();
    }
}
