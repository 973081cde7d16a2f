<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>85</BeginOffset><EndOffset>87</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam kırk yıl boyunca limanda vinç operatörü olarak çalıştı</Text><BeginOffset>24</BeginOffset><EndOffset>84</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sesi bir geminin öbür ucundan duyulurdu</Text><BeginOffset>88</BeginOffset><EndOffset>127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Babam kırk yıl boyunca limanda vinç operatörü olarak çalıştı ve sesi bir geminin öbür ucundan duyulurdu</Text><BeginOffset>24</BeginOffset><EndOffset>127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı yıl önce bir felç geçirdi</Text><BeginOffset>129</BeginOffset><EndOffset>159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Altı yıl önce bir felç geçirdi</Text><BeginOffset>129</BeginOffset><EndOffset>159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zihni eskisi kadar keskin, şakaları eskisi kadar kötü</Text><BeginOffset>161</BeginOffset><EndOffset>214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Zihni eskisi kadar keskin</Text><BeginOffset>161</BeginOffset><EndOffset>186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şakaları eskisi kadar kötü</Text><BeginOffset>188</BeginOffset><EndOffset>214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>216</BeginOffset><EndOffset>219</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zihni eskisi kadar keskin, şakaları eskisi kadar kötü</Text><BeginOffset>161</BeginOffset><EndOffset>214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık kelimeler ağzından, ıslak bir gazeteden okunuyormuş gibi çıkıyor</Text><BeginOffset>220</BeginOffset><EndOffset>290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>278</BeginOffset><EndOffset>282</EndOffset></Span></Conn>
    <Arg1><Span><Text>çıkıyor</Text><BeginOffset>283</BeginOffset><EndOffset>290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağzından, ıslak bir gazeteden okunuyormuş</Text><BeginOffset>236</BeginOffset><EndOffset>277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>artık kelimeler ağzından, ıslak bir gazeteden okunuyormuş gibi çıkıyor</Text><BeginOffset>220</BeginOffset><EndOffset>290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağ eli de çalışmadığı için ona sesle kumanda edilen o küçük hoparlörlerden bir tane aldım</Text><BeginOffset>292</BeginOffset><EndOffset>382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>315</BeginOffset><EndOffset>319</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona sesle kumanda edilen o küçük hoparlörlerden bir tane aldım</Text><BeginOffset>320</BeginOffset><EndOffset>382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağ eli de çalışmadığı</Text><BeginOffset>292</BeginOffset><EndOffset>314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>ona sesle kumanda edilen o küçük hoparlörlerden bir tane aldım</Text><BeginOffset>320</BeginOffset><EndOffset>382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işıkları açabilecek, radyoyu değiştirebilecek ve düşerse beni arayabilecekti</Text><BeginOffset>384</BeginOffset><EndOffset>460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Işıkları açabilecek</Text><BeginOffset>384</BeginOffset><EndOffset>403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>radyoyu değiştirebilecek</Text><BeginOffset>405</BeginOffset><EndOffset>429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>430</BeginOffset><EndOffset>432</EndOffset></Span></Conn>
    <Arg1><Span><Text>radyoyu değiştirebilecek</Text><BeginOffset>405</BeginOffset><EndOffset>429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düşerse beni arayabilecekti</Text><BeginOffset>433</BeginOffset><EndOffset>460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>düşerse</Text><BeginOffset>433</BeginOffset><EndOffset>440</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni arayabilecekti</Text><BeginOffset>441</BeginOffset><EndOffset>460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düşerse</Text><BeginOffset>433</BeginOffset><EndOffset>440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Işıkları açabilecek, radyoyu değiştirebilecek ve düşerse beni arayabilecekti</Text><BeginOffset>384</BeginOffset><EndOffset>460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kutuyu açtık, babam "Kızımı ara" dedi</Text><BeginOffset>462</BeginOffset><EndOffset>499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kutuyu açtık</Text><BeginOffset>462</BeginOffset><EndOffset>474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babam "Kızımı ara" dedi</Text><BeginOffset>476</BeginOffset><EndOffset>499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>501</BeginOffset><EndOffset>503</EndOffset></Span></Conn>
    <Arg1><Span><Text>babam "Kızımı ara" dedi</Text><BeginOffset>476</BeginOffset><EndOffset>499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cihaz ona kırmızı lahana tarifi okumaya başladı</Text><BeginOffset>504</BeginOffset><EndOffset>551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>cihaz ona kırmızı lahana tarifi okumaya başladı</Text><BeginOffset>504</BeginOffset><EndOffset>551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz de güldük</Text><BeginOffset>566</BeginOffset><EndOffset>579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Biz de güldük</Text><BeginOffset>566</BeginOffset><EndOffset>579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk on seferde komikti</Text><BeginOffset>581</BeginOffset><EndOffset>603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Bir hafta sonra</Text><BeginOffset>605</BeginOffset><EndOffset>620</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de güldük. İlk on seferde komikti</Text><BeginOffset>566</BeginOffset><EndOffset>603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hoparlörü fişi çekilmiş halde çorap çekmecesinde buldum</Text><BeginOffset>621</BeginOffset><EndOffset>676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>hoparlörü fişi çekilmiş halde çorap çekmecesinde buldum</Text><BeginOffset>621</BeginOffset><EndOffset>676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin utanç verici yanı şu ki ben konuşma tanıma mühendisiyim</Text><BeginOffset>678</BeginOffset><EndOffset>738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşin utanç verici yanı şu ki ben konuşma tanıma mühendisiyim</Text><BeginOffset>678</BeginOffset><EndOffset>738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kutunun içindekine çok benzeyen sistemler üzerinde dokuz yıl çalışmıştım</Text><BeginOffset>740</BeginOffset><EndOffset>814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Hatta</Text><BeginOffset>816</BeginOffset><EndOffset>821</EndOffset></Span></Conn>
    <Arg1><Span><Text>O kutunun içindekine çok benzeyen sistemler üzerinde dokuz yıl çalışmıştım</Text><BeginOffset>740</BeginOffset><EndOffset>814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sahneye çıkıp yüzde doksan beş doğruluğa ulaştığımızı gururla ilan etmiştim</Text><BeginOffset>822</BeginOffset><EndOffset>901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkıp</Text><BeginOffset>834</BeginOffset><EndOffset>839</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzde doksan beş doğruluğa ulaştığımızı gururla ilan etmiştim</Text><BeginOffset>840</BeginOffset><EndOffset>901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sahneye çıkıp</Text><BeginOffset>822</BeginOffset><EndOffset>839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bir sahneye çıkıp yüzde doksan beş doğruluğa ulaştığımızı gururla ilan etmiştim</Text><BeginOffset>822</BeginOffset><EndOffset>901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalan yüzde beşin herkese azar azar dağıldığını varsayıyordum</Text><BeginOffset>903</BeginOffset><EndOffset>964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>966</BeginOffset><EndOffset>970</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kalan yüzde beşin herkese azar azar dağıldığını varsayıyordum</Text><BeginOffset>903</BeginOffset><EndOffset>964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hatalar yağmur gibi yağmaz. Belirli insanların üzerine kovayla dökülür</Text><BeginOffset>971</BeginOffset><EndOffset>1041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>hatalar yağmur gibi yağmaz</Text><BeginOffset>971</BeginOffset><EndOffset>997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belirli insanların üzerine kovayla dökülür</Text><BeginOffset>999</BeginOffset><EndOffset>1041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Belirli insanların üzerine kovayla dökülür</Text><BeginOffset>999</BeginOffset><EndOffset>1041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam için oran yüzde on ikiydi</Text><BeginOffset>1043</BeginOffset><EndOffset>1074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Babam için oran yüzde on ikiydi</Text><BeginOffset>1043</BeginOffset><EndOffset>1074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun neden böyle olduğunu anlamak için bu sistemlerin nasıl öğrendiğini bilmeniz gerekiyor</Text><BeginOffset>1076</BeginOffset><EndOffset>1167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1111</BeginOffset><EndOffset>1115</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu sistemlerin nasıl öğrendiğini bilmeniz gerekiyor</Text><BeginOffset>1116</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun neden böyle olduğunu anlamak</Text><BeginOffset>1076</BeginOffset><EndOffset>1110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bu sistemlerin nasıl öğrendiğini bilmeniz gerekiyor</Text><BeginOffset>1116</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara kural öğretmiyoruz. Binlerce saatlik kayıt dinletiyoruz ve örüntüleri kendileri buluyorlar</Text><BeginOffset>1169</BeginOffset><EndOffset>1266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Onlara kural öğretmiyoruz</Text><BeginOffset>1169</BeginOffset><EndOffset>1194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Binlerce saatlik kayıt dinletiyoruz ve örüntüleri kendileri buluyorlar</Text><BeginOffset>1196</BeginOffset><EndOffset>1266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1232</BeginOffset><EndOffset>1234</EndOffset></Span></Conn>
    <Arg1><Span><Text>Binlerce saatlik kayıt dinletiyoruz</Text><BeginOffset>1196</BeginOffset><EndOffset>1231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>örüntüleri kendileri buluyorlar</Text><BeginOffset>1235</BeginOffset><EndOffset>1266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Binlerce saatlik kayıt dinletiyoruz ve örüntüleri kendileri buluyorlar</Text><BeginOffset>1196</BeginOffset><EndOffset>1266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu kayıtlar nereden geliyor</Text><BeginOffset>1268</BeginOffset><EndOffset>1300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nereden</Text><BeginOffset>1285</BeginOffset><EndOffset>1292</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sesli kitaplardan, haber bültenlerinden ve bunun gibi konuşmalardan</Text><BeginOffset>1302</BeginOffset><EndOffset>1369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu kayıtlar nereden geliyor</Text><BeginOffset>1268</BeginOffset><EndOffset>1300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1371</BeginOffset><EndOffset>1375</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sesli kitaplardan, haber bültenlerinden ve bunun gibi konuşmalardan</Text><BeginOffset>1302</BeginOffset><EndOffset>1369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mikrofon uzatılan insanlardan</Text><BeginOffset>1376</BeginOffset><EndOffset>1405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Sesli kitaplardan, haber bültenlerinden ve bunun gibi konuşmalardan. Yani mikrofon uzatılan insanlardan</Text><BeginOffset>1302</BeginOffset><EndOffset>1405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kekeliyorsanız ya da diliniz size itaat etmiyorsa kimse sizden roman seslendirmenizi istemez</Text><BeginOffset>1407</BeginOffset><EndOffset>1499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Kekeliyorsanız</Text><BeginOffset>1407</BeginOffset><EndOffset>1421</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimse sizden roman seslendirmenizi istemez</Text><BeginOffset>1457</BeginOffset><EndOffset>1499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kekeliyorsanız</Text><BeginOffset>1407</BeginOffset><EndOffset>1421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1422</BeginOffset><EndOffset>1427</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kekeliyorsanız</Text><BeginOffset>1407</BeginOffset><EndOffset>1421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diliniz size itaat etmiyorsa</Text><BeginOffset>1428</BeginOffset><EndOffset>1456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>etmiyorsa</Text><BeginOffset>1447</BeginOffset><EndOffset>1456</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimse sizden roman seslendirmenizi istemez</Text><BeginOffset>1457</BeginOffset><EndOffset>1499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diliniz size itaat etmiyorsa</Text><BeginOffset>1428</BeginOffset><EndOffset>1456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1501</BeginOffset><EndOffset>1508</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kekeliyorsanız ya da diliniz size itaat etmiyorsa kimse sizden roman seslendirmenizi istemez</Text><BeginOffset>1407</BeginOffset><EndOffset>1499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>makine sizi hiç duymadan büyür</Text><BeginOffset>1509</BeginOffset><EndOffset>1539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>duymadan</Text><BeginOffset>1525</BeginOffset><EndOffset>1533</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyür</Text><BeginOffset>1534</BeginOffset><EndOffset>1539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizi hiç duymadan</Text><BeginOffset>1516</BeginOffset><EndOffset>1533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>makine sizi hiç duymadan büyür</Text><BeginOffset>1509</BeginOffset><EndOffset>1539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizi anlamayınca onu kullanmayı bırakırsınız</Text><BeginOffset>1541</BeginOffset><EndOffset>1585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>anlamayınca</Text><BeginOffset>1546</BeginOffset><EndOffset>1557</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu kullanmayı bırakırsınız</Text><BeginOffset>1558</BeginOffset><EndOffset>1585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizi anlamayınca</Text><BeginOffset>1541</BeginOffset><EndOffset>1557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sizi anlamayınca onu kullanmayı bırakırsınız</Text><BeginOffset>1541</BeginOffset><EndOffset>1585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz bıraktığınız için de sizden hiçbir zaman öğrenemez</Text><BeginOffset>1587</BeginOffset><EndOffset>1641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için de</Text><BeginOffset>1604</BeginOffset><EndOffset>1611</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizden hiçbir zaman öğrenemez</Text><BeginOffset>1612</BeginOffset><EndOffset>1641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz bıraktığınız</Text><BeginOffset>1587</BeginOffset><EndOffset>1603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct; Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1643</BeginOffset><EndOffset>1647</EndOffset></Span></Conn>
    <Arg1><Span><Text>makine sizi hiç duymadan büyür. Sizi anlamayınca onu kullanmayı bırakırsınız. Siz bıraktığınız için de sizden hiçbir zaman öğrenemez</Text><BeginOffset>1509</BeginOffset><EndOffset>1641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kısır döngü böyle kapanıyor</Text><BeginOffset>1648</BeginOffset><EndOffset>1675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1677</BeginOffset><EndOffset>1680</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşte kısır döngü böyle kapanıyor</Text><BeginOffset>1643</BeginOffset><EndOffset>1675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni rahatsız eden bir şey vardı</Text><BeginOffset>1681</BeginOffset><EndOffset>1713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>beni rahatsız eden bir şey vardı</Text><BeginOffset>1681</BeginOffset><EndOffset>1713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem babamın söylediği her kelimeyi anlıyordu</Text><BeginOffset>1715</BeginOffset><EndOffset>1761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1771</BeginOffset><EndOffset>1773</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem babamın söylediği her kelimeyi anlıyordu</Text><BeginOffset>1715</BeginOffset><EndOffset>1761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Postacı</Text><BeginOffset>1763</BeginOffset><EndOffset>1770</EndOffset></Span><Span><Text>birkaç hafta içinde anlamaya başlamıştı</Text><BeginOffset>1774</BeginOffset><EndOffset>1813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>1815</BeginOffset><EndOffset>1823</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem babamın söylediği her kelimeyi anlıyordu. Postacı da birkaç hafta içinde anlamaya başlamıştı</Text><BeginOffset>1715</BeginOffset><EndOffset>1813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bilgi hâlâ sesin içindeydi</Text><BeginOffset>1824</BeginOffset><EndOffset>1850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Demek ki bilgi hâlâ sesin içindeydi</Text><BeginOffset>1815</BeginOffset><EndOffset>1850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıtlarına yakından bakınca babamın aslında son derece tutarlı olduğunu gördüm</Text><BeginOffset>1852</BeginOffset><EndOffset>1931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bakınca</Text><BeginOffset>1873</BeginOffset><EndOffset>1880</EndOffset></Span></Conn>
    <Arg1><Span><Text>babamın aslında son derece tutarlı olduğunu gördüm</Text><BeginOffset>1881</BeginOffset><EndOffset>1931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıtlarına yakından bakınca</Text><BeginOffset>1852</BeginOffset><EndOffset>1880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>babamın aslında son derece tutarlı olduğunu gördüm</Text><BeginOffset>1881</BeginOffset><EndOffset>1931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı sesleri çıkaramıyordu, fakat onların yerine her seferinde aynı şeyi koyuyordu</Text><BeginOffset>1933</BeginOffset><EndOffset>2015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1961</BeginOffset><EndOffset>1966</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı sesleri çıkaramıyordu</Text><BeginOffset>1933</BeginOffset><EndOffset>1959</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onların yerine her seferinde aynı şeyi koyuyordu</Text><BeginOffset>1967</BeginOffset><EndOffset>2015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Bazı sesleri çıkaramıyordu, fakat onların yerine her seferinde aynı şeyi koyuyordu</Text><BeginOffset>1933</BeginOffset><EndOffset>2015</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konuşması bozuk değildi; dünyada tek bir kişinin konuştuğu bir lehçeydi</Text><BeginOffset>2017</BeginOffset><EndOffset>2088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Konuşması bozuk değildi</Text><BeginOffset>2017</BeginOffset><EndOffset>2040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dünyada tek bir kişinin konuştuğu bir lehçeydi</Text><BeginOffset>2042</BeginOffset><EndOffset>2088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2090</BeginOffset><EndOffset>2092</EndOffset></Span></Conn>
    <Arg1><Span><Text>dünyada tek bir kişinin konuştuğu bir lehçeydi</Text><BeginOffset>2042</BeginOffset><EndOffset>2088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir lehçe öğrenilebilir</Text><BeginOffset>2093</BeginOffset><EndOffset>2116</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>bir lehçe öğrenilebilir</Text><BeginOffset>2093</BeginOffset><EndOffset>2116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce ona okuması için bin beş yüz standart cümle verdim</Text><BeginOffset>2118</BeginOffset><EndOffset>2173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2135</BeginOffset><EndOffset>2139</EndOffset></Span></Conn>
    <Arg1><Span><Text>bin beş yüz standart cümle verdim</Text><BeginOffset>2140</BeginOffset><EndOffset>2173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce ona okuması</Text><BeginOffset>2118</BeginOffset><EndOffset>2134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Önce ona okuması için bin beş yüz standart cümle verdim</Text><BeginOffset>2118</BeginOffset><EndOffset>2173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırkıncıda greve gitti</Text><BeginOffset>2175</BeginOffset><EndOffset>2197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kırkıncıda greve gitti</Text><BeginOffset>2175</BeginOffset><EndOffset>2197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatında bir kez bile "Yarın Oslo'da hava nasıl?" demediğini, bundan sonra da demeyeceğini bildirdi</Text><BeginOffset>2199</BeginOffset><EndOffset>2299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2275</BeginOffset><EndOffset>2277</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayatında bir kez bile "Yarın Oslo'da hava nasıl?" demediğini</Text><BeginOffset>2199</BeginOffset><EndOffset>2260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bundan sonra</Text><BeginOffset>2262</BeginOffset><EndOffset>2274</EndOffset></Span><Span><Text>demeyeceğini</Text><BeginOffset>2278</BeginOffset><EndOffset>2290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2305</BeginOffset><EndOffset>2307</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırkıncıda greve gitti. Hayatında bir kez bile "Yarın Oslo'da hava nasıl?" demediğini, bundan sonra da demeyeceğini bildirdi</Text><BeginOffset>2175</BeginOffset><EndOffset>2299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>2301</BeginOffset><EndOffset>2304</EndOffset></Span><Span><Text>listeyi çöpe attım ve ondan bana limanı anlatmasını istedim</Text><BeginOffset>2308</BeginOffset><EndOffset>2367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2327</BeginOffset><EndOffset>2329</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de listeyi çöpe attım</Text><BeginOffset>2301</BeginOffset><EndOffset>2326</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ondan bana limanı anlatmasını istedim</Text><BeginOffset>2330</BeginOffset><EndOffset>2367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>ondan bana limanı anlatmasını istedim</Text><BeginOffset>2330</BeginOffset><EndOffset>2367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her pazar mutfakta oturduk</Text><BeginOffset>2369</BeginOffset><EndOffset>2395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her pazar mutfakta oturduk</Text><BeginOffset>2369</BeginOffset><EndOffset>2395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O konuşurken annem tercüme ediyordu, ben de yazıyordum</Text><BeginOffset>2397</BeginOffset><EndOffset>2451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>konuşurken</Text><BeginOffset>2399</BeginOffset><EndOffset>2409</EndOffset></Span></Conn>
    <Arg1><Span><Text>annem tercüme ediyordu</Text><BeginOffset>2410</BeginOffset><EndOffset>2432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O konuşurken</Text><BeginOffset>2397</BeginOffset><EndOffset>2409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2438</BeginOffset><EndOffset>2440</EndOffset></Span></Conn>
    <Arg1><Span><Text>annem tercüme ediyordu</Text><BeginOffset>2410</BeginOffset><EndOffset>2432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>2434</BeginOffset><EndOffset>2437</EndOffset></Span><Span><Text>yazıyordum</Text><BeginOffset>2441</BeginOffset><EndOffset>2451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Her pazar mutfakta oturduk. O konuşurken annem tercüme ediyordu, ben de yazıyordum</Text><BeginOffset>2369</BeginOffset><EndOffset>2451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sekiz pazarın sonunda elimde dört saatlik kayıt vardı</Text><BeginOffset>2453</BeginOffset><EndOffset>2506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2508</BeginOffset><EndOffset>2514</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sekiz pazarın sonunda elimde dört saatlik kayıt vardı</Text><BeginOffset>2453</BeginOffset><EndOffset>2506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babamın bir keresinde denize bir piyano düşürdüğünü öğrenmiştim</Text><BeginOffset>2515</BeginOffset><EndOffset>2578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sekiz pazarın sonunda elimde dört saatlik kayıt vardı. Ayrıca babamın bir keresinde denize bir piyano düşürdüğünü öğrenmiştim</Text><BeginOffset>2453</BeginOffset><EndOffset>2578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Modeli bu kayıtlarla yeniden eğittiğimde doğruluk yüzde seksen dokuza çıktı</Text><BeginOffset>2593</BeginOffset><EndOffset>2668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>eğittiğimde</Text><BeginOffset>2622</BeginOffset><EndOffset>2633</EndOffset></Span></Conn>
    <Arg1><Span><Text>doğruluk yüzde seksen dokuza çıktı</Text><BeginOffset>2634</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Modeli bu kayıtlarla yeniden eğittiğimde</Text><BeginOffset>2593</BeginOffset><EndOffset>2633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Modeli bu kayıtlarla yeniden eğittiğimde doğruluk yüzde seksen dokuza çıktı</Text><BeginOffset>2593</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tabii herkesin mühendis bir kızı yok</Text><BeginOffset>2670</BeginOffset><EndOffset>2706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2708</BeginOffset><EndOffset>2717</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tabii herkesin mühendis bir kızı yok</Text><BeginOffset>2670</BeginOffset><EndOffset>2706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>internete küçük bir duyuru koyarak benzer durumdaki insanlardan seslerini bağışlamalarını istedik</Text><BeginOffset>2718</BeginOffset><EndOffset>2815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>koyarak</Text><BeginOffset>2745</BeginOffset><EndOffset>2752</EndOffset></Span></Conn>
    <Arg1><Span><Text>benzer durumdaki insanlardan seslerini bağışlamalarını istedik</Text><BeginOffset>2753</BeginOffset><EndOffset>2815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yüzden internete küçük bir duyuru koyarak</Text><BeginOffset>2708</BeginOffset><EndOffset>2752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden internete küçük bir duyuru koyarak benzer durumdaki insanlardan seslerini bağışlamalarını istedik</Text><BeginOffset>2708</BeginOffset><EndOffset>2815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elli kişi bekliyorduk</Text><BeginOffset>2817</BeginOffset><EndOffset>2838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Elli kişi bekliyorduk</Text><BeginOffset>2817</BeginOffset><EndOffset>2838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki bin kişi yazdı</Text><BeginOffset>2840</BeginOffset><EndOffset>2858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İki bin kişi yazdı</Text><BeginOffset>2840</BeginOffset><EndOffset>2858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazıları konuşma yetisini yavaş yavaş kaybediyordu ve sonuçları kendilerinin göremeyeceğini biliyordu</Text><BeginOffset>2860</BeginOffset><EndOffset>2961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2911</BeginOffset><EndOffset>2913</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazıları konuşma yetisini yavaş yavaş kaybediyordu</Text><BeginOffset>2860</BeginOffset><EndOffset>2910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuçları kendilerinin göremeyeceğini biliyordu</Text><BeginOffset>2914</BeginOffset><EndOffset>2961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>2963</BeginOffset><EndOffset>2970</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazıları konuşma yetisini yavaş yavaş kaybediyordu ve sonuçları kendilerinin göremeyeceğini biliyordu</Text><BeginOffset>2860</BeginOffset><EndOffset>2961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her gün oturup kayıt yaptılar</Text><BeginOffset>2971</BeginOffset><EndOffset>3000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>2979</BeginOffset><EndOffset>2985</EndOffset></Span></Conn>
    <Arg1><Span><Text>kayıt yaptılar</Text><BeginOffset>2986</BeginOffset><EndOffset>3000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her gün oturup</Text><BeginOffset>2971</BeginOffset><EndOffset>2985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Onlar sayesinde</Text><BeginOffset>3002</BeginOffset><EndOffset>3017</EndOffset></Span></Conn>
    <Arg1><Span><Text>her gün oturup kayıt yaptılar</Text><BeginOffset>2971</BeginOffset><EndOffset>3000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün yeni bir kullanıcının dört saat değil, on dakika konuşması yetiyor</Text><BeginOffset>3018</BeginOffset><EndOffset>3090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3092</BeginOffset><EndOffset>3094</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlar sayesinde bugün yeni bir kullanıcının dört saat değil, on dakika konuşması yetiyor</Text><BeginOffset>3002</BeginOffset><EndOffset>3090</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç planlamadığımız bir şey daha oldu</Text><BeginOffset>3095</BeginOffset><EndOffset>3132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>hiç planlamadığımız bir şey daha oldu</Text><BeginOffset>3095</BeginOffset><EndOffset>3132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sistem başka herkesi de daha iyi anlamaya başladı</Text><BeginOffset>3134</BeginOffset><EndOffset>3183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>3185</BeginOffset><EndOffset>3191</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sistem başka herkesi de daha iyi anlamaya başladı</Text><BeginOffset>3134</BeginOffset><EndOffset>3183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçük çocuklarda ve dişçiden yeni çıkmış insanlarda hatalar belirgin şekilde azaldı</Text><BeginOffset>3192</BeginOffset><EndOffset>3275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Sistem başka herkesi de daha iyi anlamaya başladı. Mesela küçük çocuklarda ve dişçiden yeni çıkmış insanlarda hatalar belirgin şekilde azaldı</Text><BeginOffset>3134</BeginOffset><EndOffset>3275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görünüşe göre en zor konuşanı dinlemeyi öğrendiğinizde genel olarak daha iyi bir dinleyici oluyorsunuz</Text><BeginOffset>3277</BeginOffset><EndOffset>3379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>öğrendiğinizde</Text><BeginOffset>3317</BeginOffset><EndOffset>3331</EndOffset></Span></Conn>
    <Arg1><Span><Text>genel olarak daha iyi bir dinleyici oluyorsunuz</Text><BeginOffset>3332</BeginOffset><EndOffset>3379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görünüşe göre en zor konuşanı dinlemeyi öğrendiğinizde</Text><BeginOffset>3277</BeginOffset><EndOffset>3331</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Görünüşe göre en zor konuşanı dinlemeyi öğrendiğinizde genel olarak daha iyi bir dinleyici oluyorsunuz</Text><BeginOffset>3277</BeginOffset><EndOffset>3379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hoparlör çekmeceden çıktı</Text><BeginOffset>3381</BeginOffset><EndOffset>3406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hoparlör çekmeceden çıktı</Text><BeginOffset>3381</BeginOffset><EndOffset>3406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış bir toplantının ortasındayken telefonumda babamın adını gördüm ve kalbim durdu</Text><BeginOffset>3408</BeginOffset><EndOffset>3496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ortasındayken</Text><BeginOffset>3434</BeginOffset><EndOffset>3447</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefonumda babamın adını gördüm</Text><BeginOffset>3448</BeginOffset><EndOffset>3480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış bir toplantının ortasındayken</Text><BeginOffset>3408</BeginOffset><EndOffset>3447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3481</BeginOffset><EndOffset>3483</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefonumda babamın adını gördüm</Text><BeginOffset>3448</BeginOffset><EndOffset>3480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalbim durdu</Text><BeginOffset>3484</BeginOffset><EndOffset>3496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>telefonumda babamın adını gördüm</Text><BeginOffset>3448</BeginOffset><EndOffset>3480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalbim durdu</Text><BeginOffset>3484</BeginOffset><EndOffset>3496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>kalbim durdu</Text><BeginOffset>3484</BeginOffset><EndOffset>3496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yıldır beni tek başına hiç aramamıştı</Text><BeginOffset>3498</BeginOffset><EndOffset>3539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Geçen kış bir toplantının ortasındayken telefonumda babamın adını gördüm ve kalbim durdu. Beş yıldır beni tek başına hiç aramamıştı</Text><BeginOffset>3408</BeginOffset><EndOffset>3539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koridora koştum, düşüp düşmediğini sordum</Text><BeginOffset>3541</BeginOffset><EndOffset>3582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Koridora koştum</Text><BeginOffset>3541</BeginOffset><EndOffset>3556</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düşüp düşmediğini sordum</Text><BeginOffset>3558</BeginOffset><EndOffset>3582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>düşüp düşmediğini sordum</Text><BeginOffset>3558</BeginOffset><EndOffset>3582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayır," dedi</Text><BeginOffset>3585</BeginOffset><EndOffset>3597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>Hayır," dedi</Text><BeginOffset>3585</BeginOffset><EndOffset>3597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annen pazara gitti, benim de canım sıkıldı</Text><BeginOffset>3600</BeginOffset><EndOffset>3642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3626</BeginOffset><EndOffset>3628</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annen pazara gitti</Text><BeginOffset>3600</BeginOffset><EndOffset>3618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim</Text><BeginOffset>3620</BeginOffset><EndOffset>3625</EndOffset></Span><Span><Text>canım sıkıldı</Text><BeginOffset>3629</BeginOffset><EndOffset>3642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Annen pazara gitti, benim de canım sıkıldı</Text><BeginOffset>3600</BeginOffset><EndOffset>3642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o sistemi acil durumlar için yapmıştım</Text><BeginOffset>3645</BeginOffset><EndOffset>3687</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3689</BeginOffset><EndOffset>3692</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben o sistemi acil durumlar için yapmıştım</Text><BeginOffset>3645</BeginOffset><EndOffset>3687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir insanın sebepsiz yere arayabilmesi, sanırım asıl mesele buydu</Text><BeginOffset>3693</BeginOffset><EndOffset>3758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>bir insanın sebepsiz yere arayabilmesi, sanırım asıl mesele buydu</Text><BeginOffset>3693</BeginOffset><EndOffset>3758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3760</BeginOffset><EndOffset>3775</EndOffset></Span></Arg2>
  </Relation>
</Document>
