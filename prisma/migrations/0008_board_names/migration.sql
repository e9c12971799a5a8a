-- CreateIndex
CREATE INDEX "players_id_name_avatar_idx" ON "players"("id", "name", "avatar");
