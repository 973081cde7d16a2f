<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>anlatırken</Text><BeginOffset>87</BeginOffset><EndOffset>97</EndOffset></Span></Conn>
    <Arg1><Span><Text>bilgisinin kaynağını da belirtmek zorundadır</Text><BeginOffset>98</BeginOffset><EndOffset>142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçmişteki bir olayı anlatırken</Text><BeginOffset>66</BeginOffset><EndOffset>97</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Türkçe konuşan kişi, geçmişteki bir olayı anlatırken bilgisinin kaynağını da belirtmek zorundadır</Text><BeginOffset>45</BeginOffset><EndOffset>142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tanık olunan olaylar bir ekle, duyulan ya da sonradan fark edilen olaylar ise başka bir ekle kodlanır</Text><BeginOffset>144</BeginOffset><EndOffset>245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>218</BeginOffset><EndOffset>221</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tanık olunan olaylar bir ekle</Text><BeginOffset>144</BeginOffset><EndOffset>173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duyulan ya da sonradan fark edilen olaylar</Text><BeginOffset>175</BeginOffset><EndOffset>217</EndOffset></Span><Span><Text>başka bir ekle kodlanır</Text><BeginOffset>222</BeginOffset><EndOffset>245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Türkçe konuşan kişi, geçmişteki bir olayı anlatırken bilgisinin kaynağını da belirtmek zorundadır. Tanık olunan olaylar bir ekle, duyulan ya da sonradan fark edilen olaylar ise başka bir ekle kodlanır</Text><BeginOffset>45</BeginOffset><EndOffset>245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Almanca ve Felemenkçede benzer anlamlar sözcük düzeyinde karşılanabilmekle birlikte konuşuru seçim yapmaya zorlayan bir çekim ulamı yoktur</Text><BeginOffset>247</BeginOffset><EndOffset>385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>birlikte</Text><BeginOffset>322</BeginOffset><EndOffset>330</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuşuru seçim yapmaya zorlayan bir çekim ulamı yoktur</Text><BeginOffset>331</BeginOffset><EndOffset>385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Almanca ve Felemenkçede benzer anlamlar sözcük düzeyinde karşılanabilmekle</Text><BeginOffset>247</BeginOffset><EndOffset>321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>387</BeginOffset><EndOffset>397</EndOffset></Span></Conn>
    <Arg1><Span><Text>Almanca ve Felemenkçede benzer anlamlar sözcük düzeyinde karşılanabilmekle birlikte konuşuru seçim yapmaya zorlayan bir çekim ulamı yoktur</Text><BeginOffset>247</BeginOffset><EndOffset>385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>söz konusu dillerin egemen olduğu ortamlarda büyüyen çocuklar, dil değinimi araştırmaları için elverişli bir küme oluşturur</Text><BeginOffset>398</BeginOffset><EndOffset>521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle söz konusu dillerin egemen olduğu ortamlarda büyüyen çocuklar, dil değinimi araştırmaları için elverişli bir küme oluşturur</Text><BeginOffset>387</BeginOffset><EndOffset>521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bölümde üç kuşaktan derlenen anlatılar karşılaştırılacak ve ayrımın hangi koşullarda zayıfladığı tartışılacaktır</Text><BeginOffset>523</BeginOffset><EndOffset>638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>583</BeginOffset><EndOffset>585</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bölümde üç kuşaktan derlenen anlatılar karşılaştırılacak</Text><BeginOffset>523</BeginOffset><EndOffset>582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayrımın hangi koşullarda zayıfladığı tartışılacaktır</Text><BeginOffset>586</BeginOffset><EndOffset>638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu bölümde üç kuşaktan derlenen anlatılar karşılaştırılacak ve ayrımın hangi koşullarda zayıfladığı tartışılacaktır</Text><BeginOffset>523</BeginOffset><EndOffset>638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Veriler, yirmi dört aileden toplam seksen bir kişiyle yapılan görüşmelere dayanmaktadır</Text><BeginOffset>640</BeginOffset><EndOffset>727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Veriler, yirmi dört aileden toplam seksen bir kişiyle yapılan görüşmelere dayanmaktadır</Text><BeginOffset>640</BeginOffset><EndOffset>727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Katılımcıların en genci dokuz, en yaşlısı yetmiş sekiz yaşındadır</Text><BeginOffset>729</BeginOffset><EndOffset>794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Veriler, yirmi dört aileden toplam seksen bir kişiyle yapılan görüşmelere dayanmaktadır. Katılımcıların en genci dokuz, en yaşlısı yetmiş sekiz yaşındadır</Text><BeginOffset>640</BeginOffset><EndOffset>794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resmî ortamın konuşma üzerindeki etkisini azaltmak amacıyla kayıtlar evlerde alınmıştır</Text><BeginOffset>796</BeginOffset><EndOffset>883</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>847</BeginOffset><EndOffset>855</EndOffset></Span></Conn>
    <Arg1><Span><Text>kayıtlar evlerde alınmıştır</Text><BeginOffset>856</BeginOffset><EndOffset>883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resmî ortamın konuşma üzerindeki etkisini azaltmak</Text><BeginOffset>796</BeginOffset><EndOffset>846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Resmî ortamın konuşma üzerindeki etkisini azaltmak amacıyla kayıtlar evlerde alınmıştır</Text><BeginOffset>796</BeginOffset><EndOffset>883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her katılımcı sözsüz bir kısa filmi izledikten sonra gördüklerini bir yakınına anlatmış, ardından ailesinin göç öyküsünü aktarmıştır</Text><BeginOffset>885</BeginOffset><EndOffset>1017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>932</BeginOffset><EndOffset>937</EndOffset></Span></Conn>
    <Arg1><Span><Text>gördüklerini bir yakınına anlatmış</Text><BeginOffset>938</BeginOffset><EndOffset>972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sözsüz bir kısa filmi izledikten</Text><BeginOffset>899</BeginOffset><EndOffset>931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>974</BeginOffset><EndOffset>982</EndOffset></Span></Conn>
    <Arg1><Span><Text>gördüklerini bir yakınına anlatmış</Text><BeginOffset>938</BeginOffset><EndOffset>972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ailesinin göç öyküsünü aktarmıştır</Text><BeginOffset>983</BeginOffset><EndOffset>1017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylelikle</Text><BeginOffset>1019</BeginOffset><EndOffset>1029</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her katılımcı sözsüz bir kısa filmi izledikten sonra gördüklerini bir yakınına anlatmış, ardından ailesinin göç öyküsünü aktarmıştır</Text><BeginOffset>885</BeginOffset><EndOffset>1017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı kişiden hem tanıklığa hem de duyuma dayalı birer metin elde edilmiştir</Text><BeginOffset>1030</BeginOffset><EndOffset>1105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>aynı kişiden hem tanıklığa hem de duyuma dayalı birer metin elde edilmiştir</Text><BeginOffset>1030</BeginOffset><EndOffset>1105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıtlar, dil bilgisi yanlışları düzeltilmeksizin yazıya geçirilmiştir</Text><BeginOffset>1107</BeginOffset><EndOffset>1177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>düzeltilmeksizin</Text><BeginOffset>1140</BeginOffset><EndOffset>1156</EndOffset></Span></Conn>
    <Arg1><Span><Text>yazıya geçirilmiştir</Text><BeginOffset>1157</BeginOffset><EndOffset>1177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dil bilgisi yanlışları düzeltilmeksizin</Text><BeginOffset>1117</BeginOffset><EndOffset>1156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kayıtlar, dil bilgisi yanlışları düzeltilmeksizin yazıya geçirilmiştir</Text><BeginOffset>1107</BeginOffset><EndOffset>1177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çözümlemenin temel birimi çekimli yüklemdir</Text><BeginOffset>1179</BeginOffset><EndOffset>1222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çözümlemenin temel birimi çekimli yüklemdir</Text><BeginOffset>1179</BeginOffset><EndOffset>1222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Derlemde geçmiş zamana gönderme yapan yaklaşık on dört bin yüklem bulunmaktadır</Text><BeginOffset>1224</BeginOffset><EndOffset>1303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Derlemde geçmiş zamana gönderme yapan yaklaşık on dört bin yüklem bulunmaktadır</Text><BeginOffset>1224</BeginOffset><EndOffset>1303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların her biri, anadili Türkçe olan iki araştırmacı tarafından birbirinden bağımsız olarak sınıflandırılmıştır</Text><BeginOffset>1305</BeginOffset><EndOffset>1418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunların her biri, anadili Türkçe olan iki araştırmacı tarafından birbirinden bağımsız olarak sınıflandırılmıştır</Text><BeginOffset>1305</BeginOffset><EndOffset>1418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Değerlendiriciler arasındaki uyum yüksektir</Text><BeginOffset>1420</BeginOffset><EndOffset>1463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Değerlendiriciler arasındaki uyum yüksektir</Text><BeginOffset>1420</BeginOffset><EndOffset>1463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görüş ayrılığı örneklerin yalnızca yüzde dördünde ortaya çıkmıştır</Text><BeginOffset>1465</BeginOffset><EndOffset>1531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Görüş ayrılığı örneklerin yalnızca yüzde dördünde ortaya çıkmıştır</Text><BeginOffset>1465</BeginOffset><EndOffset>1531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tartışmalı örneklerin çoğu, konuşurun hatırlayıp hatırlamadığından kendisinin de emin olmadığı erken çocukluk anılarına aittir</Text><BeginOffset>1533</BeginOffset><EndOffset>1659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Tartışmalı örneklerin çoğu, konuşurun hatırlayıp hatırlamadığından kendisinin de emin olmadığı erken çocukluk anılarına aittir</Text><BeginOffset>1533</BeginOffset><EndOffset>1659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu tür tümceler sayımın dışında tutulmuştur</Text><BeginOffset>1661</BeginOffset><EndOffset>1704</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu tür tümceler sayımın dışında tutulmuştur</Text><BeginOffset>1661</BeginOffset><EndOffset>1704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk bakışta sonuçlar düzenli bir aşınmaya işaret etmektedir</Text><BeginOffset>1706</BeginOffset><EndOffset>1765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk bakışta sonuçlar düzenli bir aşınmaya işaret etmektedir</Text><BeginOffset>1706</BeginOffset><EndOffset>1765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinci kuşak, tanık olmadığı olayların yüzde doksan dördünde beklenen eki kullanırken üçüncü kuşakta bu oran yüzde elli sekize inmektedir</Text><BeginOffset>1767</BeginOffset><EndOffset>1905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>kullanırken</Text><BeginOffset>1842</BeginOffset><EndOffset>1853</EndOffset></Span></Conn>
    <Arg1><Span><Text>üçüncü kuşakta bu oran yüzde elli sekize inmektedir</Text><BeginOffset>1854</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinci kuşak, tanık olmadığı olayların yüzde doksan dördünde beklenen eki kullanırken</Text><BeginOffset>1767</BeginOffset><EndOffset>1853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>üçüncü kuşakta bu oran yüzde elli sekize inmektedir</Text><BeginOffset>1854</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Genç konuşurlar, henüz doğmamış oldukları halde, dedelerinin trene binişini kendi gözleriyle görmüşçesine anlatmaktadır</Text><BeginOffset>1907</BeginOffset><EndOffset>2026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>1949</BeginOffset><EndOffset>1954</EndOffset></Span></Conn>
    <Arg1><Span><Text>dedelerinin trene binişini kendi gözleriyle görmüşçesine anlatmaktadır</Text><BeginOffset>1956</BeginOffset><EndOffset>2026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>henüz doğmamış oldukları</Text><BeginOffset>1924</BeginOffset><EndOffset>1948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>görmüşçesine</Text><BeginOffset>2000</BeginOffset><EndOffset>2012</EndOffset></Span></Conn>
    <Arg1><Span><Text>anlatmaktadır</Text><BeginOffset>2013</BeginOffset><EndOffset>2026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dedelerinin trene binişini kendi gözleriyle görmüşçesine</Text><BeginOffset>1956</BeginOffset><EndOffset>2012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne var ki</Text><BeginOffset>2028</BeginOffset><EndOffset>2037</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk bakışta sonuçlar düzenli bir aşınmaya işaret etmektedir. Birinci kuşak, tanık olmadığı olayların yüzde doksan dördünde beklenen eki kullanırken üçüncü kuşakta bu oran yüzde elli sekize inmektedir. Genç konuşurlar, henüz doğmamış oldukları halde, dedelerinin trene binişini kendi gözleriyle görmüşçesine anlatmaktadır</Text><BeginOffset>1706</BeginOffset><EndOffset>2026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortalamalar önemli bir ayrıntıyı gizlemektedir</Text><BeginOffset>2038</BeginOffset><EndOffset>2084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ortalamalar önemli bir ayrıntıyı gizlemektedir</Text><BeginOffset>2038</BeginOffset><EndOffset>2084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekin işlevleri tek tek incelendiğinde kaybın her alana eşit dağılmadığı görülür</Text><BeginOffset>2086</BeginOffset><EndOffset>2165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>incelendiğinde</Text><BeginOffset>2109</BeginOffset><EndOffset>2123</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaybın her alana eşit dağılmadığı görülür</Text><BeginOffset>2124</BeginOffset><EndOffset>2165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekin işlevleri tek tek incelendiğinde</Text><BeginOffset>2086</BeginOffset><EndOffset>2123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>kaybın her alana eşit dağılmadığı görülür</Text><BeginOffset>2124</BeginOffset><EndOffset>2165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şaşırma bildiren kullanım hemen hiç gerilememiştir; tersine, bazı gençlerde yaşlılara göre daha sıktır</Text><BeginOffset>2167</BeginOffset><EndOffset>2269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>tersine</Text><BeginOffset>2219</BeginOffset><EndOffset>2226</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şaşırma bildiren kullanım hemen hiç gerilememiştir</Text><BeginOffset>2167</BeginOffset><EndOffset>2217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı gençlerde yaşlılara göre daha sıktır</Text><BeginOffset>2228</BeginOffset><EndOffset>2269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Keza</Text><BeginOffset>2271</BeginOffset><EndOffset>2275</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şaşırma bildiren kullanım hemen hiç gerilememiştir; tersine, bazı gençlerde yaşlılara göre daha sıktır</Text><BeginOffset>2167</BeginOffset><EndOffset>2269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>masal anlatımında en küçük katılımcılar bile eki yerli yerinde kullanmaktadır</Text><BeginOffset>2276</BeginOffset><EndOffset>2353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>masal anlatımında en küçük katılımcılar bile eki yerli yerinde kullanmaktadır</Text><BeginOffset>2276</BeginOffset><EndOffset>2353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu dağılım nasıl açıklanabilir</Text><BeginOffset>2355</BeginOffset><EndOffset>2385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>2366</BeginOffset><EndOffset>2371</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akla en yakın yanıt, çocuğun duyduğu dilin niteliğinde yatmaktadır</Text><BeginOffset>2387</BeginOffset><EndOffset>2453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu dağılım nasıl açıklanabilir</Text><BeginOffset>2355</BeginOffset><EndOffset>2385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Akla en yakın yanıt, çocuğun duyduğu dilin niteliğinde yatmaktadır</Text><BeginOffset>2387</BeginOffset><EndOffset>2453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şaşırma tümceleri kısa ve vurgulu olduğundan kolayca bellekte kalır</Text><BeginOffset>2455</BeginOffset><EndOffset>2522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olduğundan</Text><BeginOffset>2489</BeginOffset><EndOffset>2499</EndOffset></Span></Conn>
    <Arg1><Span><Text>kolayca bellekte kalır</Text><BeginOffset>2500</BeginOffset><EndOffset>2522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kısa ve vurgulu olduğundan</Text><BeginOffset>2473</BeginOffset><EndOffset>2499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2533</BeginOffset><EndOffset>2535</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şaşırma tümceleri kısa ve vurgulu olduğundan kolayca bellekte kalır</Text><BeginOffset>2455</BeginOffset><EndOffset>2522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Masallar</Text><BeginOffset>2524</BeginOffset><EndOffset>2532</EndOffset></Span><Span><Text>kalıplaşmış bir çerçeve içinde yinelenir</Text><BeginOffset>2536</BeginOffset><EndOffset>2576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2614</BeginOffset><EndOffset>2617</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şaşırma tümceleri kısa ve vurgulu olduğundan kolayca bellekte kalır. Masallar da kalıplaşmış bir çerçeve içinde yinelenir</Text><BeginOffset>2455</BeginOffset><EndOffset>2576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzun bir duyum anlatısını sürdürmek</Text><BeginOffset>2578</BeginOffset><EndOffset>2613</EndOffset></Span><Span><Text>konuşurun her yüklemde kaynağı yeniden hesaplamasını gerektirir</Text><BeginOffset>2618</BeginOffset><EndOffset>2681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>2683</BeginOffset><EndOffset>2690</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uzun bir duyum anlatısını sürdürmek ise konuşurun her yüklemde kaynağı yeniden hesaplamasını gerektirir</Text><BeginOffset>2578</BeginOffset><EndOffset>2681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gençlerin çoğu öyküye doğru ekle başlamış, fakat üç dört tümce sonra tanıklık biçimine kaymıştır</Text><BeginOffset>2691</BeginOffset><EndOffset>2787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2734</BeginOffset><EndOffset>2739</EndOffset></Span></Conn>
    <Arg1><Span><Text>gençlerin çoğu öyküye doğru ekle başlamış</Text><BeginOffset>2691</BeginOffset><EndOffset>2732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç dört tümce sonra tanıklık biçimine kaymıştır</Text><BeginOffset>2740</BeginOffset><EndOffset>2787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>2789</BeginOffset><EndOffset>2796</EndOffset></Span></Conn>
    <Arg1><Span><Text>gençlerin çoğu öyküye doğru ekle başlamış, fakat üç dört tümce sonra tanıklık biçimine kaymıştır</Text><BeginOffset>2691</BeginOffset><EndOffset>2787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yitirilen şey ekin bilgisi olamaz</Text><BeginOffset>2797</BeginOffset><EndOffset>2830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>2832</BeginOffset><EndOffset>2836</EndOffset></Span></Conn>
    <Arg1><Span><Text>yitirilen şey ekin bilgisi olamaz</Text><BeginOffset>2797</BeginOffset><EndOffset>2830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anlamını bilmediği bir biçimi kimse öykünün başında bu denli tutarlı kullanamaz</Text><BeginOffset>2837</BeginOffset><EndOffset>2916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>yitirilen şey ekin bilgisi olamaz; zira anlamını bilmediği bir biçimi kimse öykünün başında bu denli tutarlı kullanamaz</Text><BeginOffset>2797</BeginOffset><EndOffset>2916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci bir bulgu, boşalan yerin başka araçlarla doldurulmasıdır</Text><BeginOffset>2918</BeginOffset><EndOffset>2981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkinci bir bulgu, boşalan yerin başka araçlarla doldurulmasıdır</Text><BeginOffset>2918</BeginOffset><EndOffset>2981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü kuşak konuşurları yüklemi çekimlemek yerine tümcenin başına "annemin dediğine göre" gibi öbekler getirmektedir</Text><BeginOffset>2983</BeginOffset><EndOffset>3100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>3027</BeginOffset><EndOffset>3033</EndOffset></Span></Conn>
    <Arg1><Span><Text>tümcenin başına "annemin dediğine göre" gibi öbekler getirmektedir</Text><BeginOffset>3034</BeginOffset><EndOffset>3100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüklemi çekimlemek</Text><BeginOffset>3008</BeginOffset><EndOffset>3026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üçüncü kuşak konuşurları yüklemi çekimlemek yerine tümcenin başına "annemin dediğine göre" gibi öbekler getirmektedir</Text><BeginOffset>2983</BeginOffset><EndOffset>3100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu öbekler yaşlıların anlatılarında yalnızca on bir kez geçer</Text><BeginOffset>3102</BeginOffset><EndOffset>3163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bu öbekler yaşlıların anlatılarında yalnızca on bir kez geçer</Text><BeginOffset>3102</BeginOffset><EndOffset>3163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gençlerin anlatılarında sayı yüz kırkı bulur</Text><BeginOffset>3165</BeginOffset><EndOffset>3209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>3211</BeginOffset><EndOffset>3228</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üçüncü kuşak konuşurları yüklemi çekimlemek yerine tümcenin başına "annemin dediğine göre" gibi öbekler getirmektedir. Bu öbekler yaşlıların anlatılarında yalnızca on bir kez geçer. Gençlerin anlatılarında sayı yüz kırkı bulur</Text><BeginOffset>2983</BeginOffset><EndOffset>3209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaynak belirtme gereksinimi sürmekte, ancak bunu karşılayan araç değişmektedir</Text><BeginOffset>3230</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>3268</BeginOffset><EndOffset>3273</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başka bir deyişle, kaynak belirtme gereksinimi sürmekte</Text><BeginOffset>3211</BeginOffset><EndOffset>3266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu karşılayan araç değişmektedir</Text><BeginOffset>3274</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle, kaynak belirtme gereksinimi sürmekte, ancak bunu karşılayan araç değişmektedir</Text><BeginOffset>3211</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yapının çevre dilinden kopyalanmış olması mümkündür</Text><BeginOffset>3310</BeginOffset><EndOffset>3361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gerçi</Text><BeginOffset>3363</BeginOffset><EndOffset>3368</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yapının çevre dilinden kopyalanmış olması mümkündür</Text><BeginOffset>3310</BeginOffset><EndOffset>3361</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı öbeklere tek dilli gençlerde de rastlanır</Text><BeginOffset>3369</BeginOffset><EndOffset>3415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3417</BeginOffset><EndOffset>3420</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı öbeklere tek dilli gençlerde de rastlanır</Text><BeginOffset>3369</BeginOffset><EndOffset>3415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar öbeği ekle bir arada kullanır</Text><BeginOffset>3421</BeginOffset><EndOffset>3456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>İkinci bir bulgu, boşalan yerin başka araçlarla doldurulmasıdır. Üçüncü kuşak konuşurları yüklemi çekimlemek yerine tümcenin başına "annemin dediğine göre" gibi öbekler getirmektedir. Bu öbekler yaşlıların anlatılarında yalnızca on bir kez geçer. Gençlerin anlatılarında sayı yüz kırkı bulur. Başka bir deyişle, kaynak belirtme gereksinimi sürmekte, ancak bunu karşılayan araç değişmektedir. Yapının çevre dilinden kopyalanmış olması mümkündür. Gerçi aynı öbeklere tek dilli gençlerde de rastlanır, ama onlar öbeği ekle bir arada kullanır</Text><BeginOffset>2918</BeginOffset><EndOffset>3456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aileler arasındaki farklar da dikkat çekicidir</Text><BeginOffset>3458</BeginOffset><EndOffset>3504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Aileler arasındaki farklar da dikkat çekicidir</Text><BeginOffset>3458</BeginOffset><EndOffset>3504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyükannesiyle aynı evde yaşayan çocukların oranları birinci kuşağınkine yaklaşmaktadır</Text><BeginOffset>3506</BeginOffset><EndOffset>3593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="buna karşılık">
    <Conn/>
    <Arg1><Span><Text>Büyükannesiyle aynı evde yaşayan çocukların oranları birinci kuşağınkine yaklaşmaktadır</Text><BeginOffset>3506</BeginOffset><EndOffset>3593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hafta sonu kurslarına devam etmenin belirgin bir etkisi saptanamamıştır</Text><BeginOffset>3595</BeginOffset><EndOffset>3666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Büyükannesiyle aynı evde yaşayan çocukların oranları birinci kuşağınkine yaklaşmaktadır. Hafta sonu kurslarına devam etmenin belirgin bir etkisi saptanamamıştır</Text><BeginOffset>3506</BeginOffset><EndOffset>3666</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anlaşılan, çocuk orada bulunmayan kişiler hakkında uzun konuşmalar dinlemedikçe ayrımı tam olarak edinememektedir</Text><BeginOffset>3668</BeginOffset><EndOffset>3781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>dinlemedikçe</Text><BeginOffset>3735</BeginOffset><EndOffset>3747</EndOffset></Span></Conn>
    <Arg1><Span><Text>ayrımı tam olarak edinememektedir</Text><BeginOffset>3748</BeginOffset><EndOffset>3781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada bulunmayan kişiler hakkında uzun konuşmalar dinlemedikçe</Text><BeginOffset>3685</BeginOffset><EndOffset>3747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Anlaşılan, çocuk orada bulunmayan kişiler hakkında uzun konuşmalar dinlemedikçe ayrımı tam olarak edinememektedir</Text><BeginOffset>3668</BeginOffset><EndOffset>3781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örneklem küçük olduğu için bu yorum şimdilik bir varsayım sayılmalıdır</Text><BeginOffset>3783</BeginOffset><EndOffset>3853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3805</BeginOffset><EndOffset>3809</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu yorum şimdilik bir varsayım sayılmalıdır</Text><BeginOffset>3810</BeginOffset><EndOffset>3853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örneklem küçük olduğu</Text><BeginOffset>3783</BeginOffset><EndOffset>3804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Örneklem küçük olduğu için bu yorum şimdilik bir varsayım sayılmalıdır</Text><BeginOffset>3783</BeginOffset><EndOffset>3853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı çocuklar yetişkinliğe ulaşıncaya dek izlendiği takdirde, gözlenen durumun bir gecikme mi, kalıcı bir değişme mi olduğu anlaşılabilecektir</Text><BeginOffset>3855</BeginOffset><EndOffset>3997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dek</Text><BeginOffset>3893</BeginOffset><EndOffset>3896</EndOffset></Span></Conn>
    <Arg1><Span><Text>izlendiği takdirde</Text><BeginOffset>3897</BeginOffset><EndOffset>3915</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yetişkinliğe ulaşıncaya</Text><BeginOffset>3869</BeginOffset><EndOffset>3892</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>3907</BeginOffset><EndOffset>3915</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözlenen durumun bir gecikme mi, kalıcı bir değişme mi olduğu anlaşılabilecektir</Text><BeginOffset>3917</BeginOffset><EndOffset>3997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı çocuklar yetişkinliğe ulaşıncaya dek izlendiği</Text><BeginOffset>3855</BeginOffset><EndOffset>3906</EndOffset></Span></Arg2>
  </Relation>
</Document>
