import { type ManagedProduct, SHELF_TITLES } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Loaded } from '../../../shared/api/Loaded';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { useSettings } from '../../../shared/page/settings';
import { formatNumber } from '../../../ui/format';
import { formatMoney } from '../../../ui/money';
import { Notice } from '../../../ui/Notice';
import { Opener } from '../kit/actions';
import { Pill, type Status } from '../kit/marks';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { Subject, Table } from '../kit/Table';
import { ArchiveForm, ProductForm } from './ProductForm';

function statusOf({ archive, hidden, currency }: ManagedProduct, storeCurrency: string): Status {
  if (currency !== storeCurrency) return [`Needs a price in ${storeCurrency}`, 'bad'];
  if (!archive) return ['Needs an archive', 'waiting'];
  return hidden ? ['Hidden', 'quiet'] : ['For sale', 'good'];
}

export function Products(): ReactNode {
  const query = useStaffQuery('admin/list_products', {});
  const isOpen = useSettings().flags.store;
  const add = query.data && (
    <Opener label="Add a product" title="Add a product" tone="primary" isWide>
      {(close) => <ProductForm currency={query.data.currency} close={close} />}
    </Opener>
  );
  return (
    <ConsolePage title="Products" actions={add}>
      {!isOpen && (
        <Notice>The store is off. It opens with FEATURE_STORE=true and Stripe’s keys.</Notice>
      )}
      <Loaded query={query}>
        {({ products, currency: storeCurrency }) => (
          <Table
            label="Products"
            rows={products}
            keyOf={({ id }) => id}
            empty="No products yet"
            columns={{
              Product: ({ name, image, category }) => (
                <Subject
                  picture={<Thumbnail image={image} sizePx={44} />}
                  detail={SHELF_TITLES[category]}
                >
                  {name}
                </Subject>
              ),
              Price: ({ sale_price, price, discount_percentage: off, currency }) => (
                <Subject detail={off > 0 && `${off}% off ${formatMoney(price, currency)}`}>
                  {formatMoney(sale_price, currency)}
                </Subject>
              ),
              Sold: ({ sold }) => formatNumber(sold),
              Status: (product) => <Pill status={statusOf(product, storeCurrency)} />,
            }}
            actions={(product) => (
              <>
                <Opener label="Edit" title={product.name} isWide>
                  {(close) => (
                    <ProductForm product={product} currency={storeCurrency} close={close} />
                  )}
                </Opener>
                <Opener label="Zip" title={`The archive of ${product.name}`}>
                  {(close) => <ArchiveForm product={product} close={close} />}
                </Opener>
              </>
            )}
          />
        )}
      </Loaded>
    </ConsolePage>
  );
}
