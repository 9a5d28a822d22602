package dev.sheaf.gpu.texture;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BudgetLimitTest {
    @Test
    void aLimitThatShortagesHaveLoweredReturnsToAnySetting() {
        for (long setting : new long[] {10 << 20, 2L << 30, Long.MAX_VALUE}) {
            MemoryBudget budget = new MemoryBudget(setting);
            for (int shortage = 0; shortage < 2; shortage++) {
                budget.noteWanted(8 << 20);
                budget.noteShortage();
            }
            assertThat(budget.limit()).isEqualTo(4 << 20);

            for (int frame = 0; frame < 100_000 && budget.isWary(); frame++) {
                budget.countFrame();
            }
            assertThat(budget.limit()).isEqualTo(setting);
        }
    }
}
