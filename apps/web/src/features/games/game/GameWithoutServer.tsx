import { gameTitle } from '@playloft/contracts';
import type { Meta } from '@playloft/engine/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../../messages';
import { importGame } from '../../../shared/device/gameCode';
import { NotForChildren } from '../../../shared/player/NotForChildren';
import { Player } from '../../../shared/player/Player';
import { Theatre } from '../../../shared/player/Theatre';
import { TitleBar } from '../../../shared/player/TitleBar';
import { useSettings } from '../../../shared/page/settings';
import { useDocumentTitle } from '../../../shared/page/title';
import { Loading } from '../../../ui/states';

function LocalPlay({ meta }: { meta: Meta }): ReactNode {
  const { slug, name, color, description } = meta;
  const image = `${slug}.webp`;
  const game = {
    id: slug,
    slug,
    name,
    image,
    color,
    navigate: slug,
    isComingSoon: false,
    category: [...meta.categories],
  };
  useDocumentTitle(gameTitle(name, useSettings().name));
  return (
    <Theatre
      note={t('The server is not answering. You can play, but without coins or ranks.')}
      screen={
        <NotForChildren game={game}>
          <Player game={game} mode={undefined} />
        </NotForChildren>
      }
      aside={null}
    >
      <TitleBar image={image} title={name} detail={description} />
    </Theatre>
  );
}

/** A built-in game needs no server, so while that is away it plays from its own code alone. */
export function GameWithoutServer({
  slug,
  otherwise,
}: {
  slug: string;
  otherwise: ReactNode;
}): ReactNode {
  const [meta, setMeta] = useState<Meta | 'missing'>();
  useEffect(() => {
    importGame(slug).then(
      ({ game }) => setMeta(game.meta),
      () => setMeta('missing'),
    );
  }, [slug]);

  if (meta === undefined) return <Loading />;
  return meta === 'missing' ? otherwise : <LocalPlay meta={meta} />;
}
