package org.headnote.cli;

import java.nio.file.Path;

class LocalAnswersTest extends AnswersContract {
    @Override
    Headnote deploy(Path folder) {
        return Headnote.in(folder);
    }
}
