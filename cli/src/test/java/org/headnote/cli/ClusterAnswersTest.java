package org.headnote.cli;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.extension.RegisterExtension;

class ClusterAnswersTest extends AnswersContract {
    @RegisterExtension
    static final WorkingCluster CLUSTER = new WorkingCluster();

    @Override
    Headnote deploy(Path folder) {
        return CLUSTER.deploy(folder, Map.of("HEADNOTE_SHARDS", "2"));
    }
}
