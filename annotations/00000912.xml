<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>54</BeginOffset><EndOffset>56</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size kısa bir metin okuyacağım</Text><BeginOffset>23</BeginOffset><EndOffset>53</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonra bir soru soracağım</Text><BeginOffset>57</BeginOffset><EndOffset>81</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>57</BeginOffset><EndOffset>62</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size kısa bir metin okuyacağım</Text><BeginOffset>23</BeginOffset><EndOffset>53</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>54</BeginOffset><EndOffset>56</EndOffset></Span><Span><Text>bir soru soracağım</Text><BeginOffset>63</BeginOffset><EndOffset>81</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size kısa bir metin okuyacağım</Text><BeginOffset>23</BeginOffset><EndOffset>53</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarafınıza tahakkuk ettirilen meblağın süresi içinde terkini mümkün görülmemiştir</Text><BeginOffset>84</BeginOffset><EndOffset>165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tarafınıza tahakkuk ettirilen meblağın süresi içinde terkini mümkün görülmemiştir</Text><BeginOffset>84</BeginOffset><EndOffset>165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu iyi bir haber mi, kötü bir haber mi</Text><BeginOffset>168</BeginOffset><EndOffset>206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu iyi bir haber mi, kötü bir haber mi</Text><BeginOffset>168</BeginOffset><EndOffset>206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salonun yarısı kararsız ve öbür yarısı gülüyor</Text><BeginOffset>208</BeginOffset><EndOffset>254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>232</BeginOffset><EndOffset>234</EndOffset></Span></Conn>
    <Arg1><Span><Text>Salonun yarısı kararsız</Text><BeginOffset>208</BeginOffset><EndOffset>231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öbür yarısı gülüyor</Text><BeginOffset>235</BeginOffset><EndOffset>254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Salonun yarısı kararsız ve öbür yarısı gülüyor</Text><BeginOffset>208</BeginOffset><EndOffset>254</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu gerçek bir mektup ve üç yıl önce babama geldi</Text><BeginOffset>256</BeginOffset><EndOffset>304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>277</BeginOffset><EndOffset>279</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu gerçek bir mektup</Text><BeginOffset>256</BeginOffset><EndOffset>276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yıl önce babama geldi</Text><BeginOffset>280</BeginOffset><EndOffset>304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu gerçek bir mektup ve üç yıl önce babama geldi</Text><BeginOffset>256</BeginOffset><EndOffset>304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam emekli bir tornacı ve her gün iki gazete bitirir</Text><BeginOffset>306</BeginOffset><EndOffset>360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>331</BeginOffset><EndOffset>333</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam emekli bir tornacı</Text><BeginOffset>306</BeginOffset><EndOffset>330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her gün iki gazete bitirir</Text><BeginOffset>334</BeginOffset><EndOffset>360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>362</BeginOffset><EndOffset>365</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve her gün iki gazete bitirir</Text><BeginOffset>331</BeginOffset><EndOffset>360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mektubu katlayıp kaldırdı, anlamadığını söylemeye utandığı için</Text><BeginOffset>366</BeginOffset><EndOffset>429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>katlayıp</Text><BeginOffset>374</BeginOffset><EndOffset>382</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaldırdı</Text><BeginOffset>383</BeginOffset><EndOffset>391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama mektubu katlayıp</Text><BeginOffset>362</BeginOffset><EndOffset>382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>425</BeginOffset><EndOffset>429</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama mektubu katlayıp kaldırdı</Text><BeginOffset>362</BeginOffset><EndOffset>391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anlamadığını söylemeye utandığı</Text><BeginOffset>393</BeginOffset><EndOffset>424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ama mektubu katlayıp kaldırdı, anlamadığını söylemeye utandığı için</Text><BeginOffset>362</BeginOffset><EndOffset>429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçücük bir borç dört katına çıkmıştı, ben onu çekmecede bulduğumda</Text><BeginOffset>431</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bulduğumda</Text><BeginOffset>488</BeginOffset><EndOffset>498</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçücük bir borç dört katına çıkmıştı</Text><BeginOffset>431</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben onu çekmecede bulduğumda</Text><BeginOffset>470</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Küçücük bir borç dört katına çıkmıştı, ben onu çekmecede bulduğumda</Text><BeginOffset>431</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir grafik tasarımcıyım ve o güne kadar çoğunlukla bisküvi kutuları çiziyordum</Text><BeginOffset>500</BeginOffset><EndOffset>582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>528</BeginOffset><EndOffset>530</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir grafik tasarımcıyım</Text><BeginOffset>500</BeginOffset><EndOffset>527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o güne kadar çoğunlukla bisküvi kutuları çiziyordum</Text><BeginOffset>531</BeginOffset><EndOffset>582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir grafik tasarımcıyım ve o güne kadar çoğunlukla bisküvi kutuları çiziyordum</Text><BeginOffset>500</BeginOffset><EndOffset>582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim işte müşteri bir paketi üç saniyede anlamalıdır</Text><BeginOffset>584</BeginOffset><EndOffset>637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bizim işte müşteri bir paketi üç saniyede anlamalıdır</Text><BeginOffset>584</BeginOffset><EndOffset>637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşinizi kaybedersiniz, mesaj açık değilse</Text><BeginOffset>639</BeginOffset><EndOffset>680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>673</BeginOffset><EndOffset>680</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşinizi kaybedersiniz</Text><BeginOffset>639</BeginOffset><EndOffset>660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mesaj açık değilse</Text><BeginOffset>662</BeginOffset><EndOffset>680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>682</BeginOffset><EndOffset>687</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşinizi kaybedersiniz, mesaj açık değilse</Text><BeginOffset>639</BeginOffset><EndOffset>680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rafta hep bir rakip vardır</Text><BeginOffset>688</BeginOffset><EndOffset>714</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>728</BeginOffset><EndOffset>731</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü rafta hep bir rakip vardır</Text><BeginOffset>682</BeginOffset><EndOffset>714</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediyenin</Text><BeginOffset>716</BeginOffset><EndOffset>727</EndOffset></Span><Span><Text>rakibi yok</Text><BeginOffset>732</BeginOffset><EndOffset>742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>743</BeginOffset><EndOffset>745</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belediyenin ise rakibi yok</Text><BeginOffset>716</BeginOffset><EndOffset>742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse mektubunu beğenmediği için başka şehre taşınmıyor</Text><BeginOffset>746</BeginOffset><EndOffset>801</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>774</BeginOffset><EndOffset>778</EndOffset></Span></Conn>
    <Arg1><Span><Text>başka şehre taşınmıyor</Text><BeginOffset>779</BeginOffset><EndOffset>801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mektubunu beğenmediği</Text><BeginOffset>752</BeginOffset><EndOffset>773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Belediyenin ise rakibi yok ve kimse mektubunu beğenmediği için başka şehre taşınmıyor</Text><BeginOffset>716</BeginOffset><EndOffset>801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, epey öfkeliydim</Text><BeginOffset>803</BeginOffset><EndOffset>824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yani, epey öfkeliydim</Text><BeginOffset>803</BeginOffset><EndOffset>824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babamın mektubunu baştan yazdım ve belediyeye postaladım</Text><BeginOffset>826</BeginOffset><EndOffset>882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>858</BeginOffset><EndOffset>860</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babamın mektubunu baştan yazdım</Text><BeginOffset>826</BeginOffset><EndOffset>857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belediyeye postaladım</Text><BeginOffset>861</BeginOffset><EndOffset>882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Babamın mektubunu baştan yazdım ve belediyeye postaladım</Text><BeginOffset>826</BeginOffset><EndOffset>882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çöpe gideceğinden hiç kuşkum yoktu</Text><BeginOffset>884</BeginOffset><EndOffset>918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>920</BeginOffset><EndOffset>923</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çöpe gideceğinden hiç kuşkum yoktu</Text><BeginOffset>884</BeginOffset><EndOffset>918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki hafta sonra bir müdür beni aradı ve şöyle dedi: "Buraya gelin ve kalan üç yüz tanesini de düzeltin</Text><BeginOffset>924</BeginOffset><EndOffset>1026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>961</BeginOffset><EndOffset>963</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama iki hafta sonra bir müdür beni aradı</Text><BeginOffset>920</BeginOffset><EndOffset>960</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şöyle dedi: "Buraya gelin ve kalan üç yüz tanesini de düzeltin</Text><BeginOffset>964</BeginOffset><EndOffset>1026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>990</BeginOffset><EndOffset>992</EndOffset></Span></Conn>
    <Arg1><Span><Text>Buraya gelin</Text><BeginOffset>977</BeginOffset><EndOffset>989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalan üç yüz tanesini de düzeltin</Text><BeginOffset>993</BeginOffset><EndOffset>1026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Ama iki hafta sonra bir müdür beni aradı ve şöyle dedi: "Buraya gelin ve kalan üç yüz tanesini de düzeltin</Text><BeginOffset>920</BeginOffset><EndOffset>1026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biri avukat olmak üzere dört kişilik bir ekip kurduk</Text><BeginOffset>1029</BeginOffset><EndOffset>1081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Biri avukat olmak üzere dört kişilik bir ekip kurduk</Text><BeginOffset>1029</BeginOffset><EndOffset>1081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk ayımızı bekleme salonunda geçirdik, insanların nerede takıldığını görmek için</Text><BeginOffset>1083</BeginOffset><EndOffset>1164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1160</BeginOffset><EndOffset>1164</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk ayımızı bekleme salonunda geçirdik</Text><BeginOffset>1083</BeginOffset><EndOffset>1121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanların nerede takıldığını görmek</Text><BeginOffset>1123</BeginOffset><EndOffset>1159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk ayımızı bekleme salonunda geçirdik, insanların nerede takıldığını görmek için</Text><BeginOffset>1083</BeginOffset><EndOffset>1164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Durum tahmin ettiğimizden daha acıklıydı</Text><BeginOffset>1166</BeginOffset><EndOffset>1206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Durum tahmin ettiğimizden daha acıklıydı</Text><BeginOffset>1166</BeginOffset><EndOffset>1206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelenlerin üçte biri yalnızca elindeki kâğıdın ne dediğini sormaya geliyordu</Text><BeginOffset>1208</BeginOffset><EndOffset>1284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gelenlerin üçte biri yalnızca elindeki kâğıdın ne dediğini sormaya geliyordu</Text><BeginOffset>1208</BeginOffset><EndOffset>1284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar, işinden izin alan ve iki otobüs değiştiren insanlardı</Text><BeginOffset>1286</BeginOffset><EndOffset>1347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1312</BeginOffset><EndOffset>1314</EndOffset></Span></Conn>
    <Arg1><Span><Text>işinden izin alan</Text><BeginOffset>1294</BeginOffset><EndOffset>1311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki otobüs değiştiren</Text><BeginOffset>1315</BeginOffset><EndOffset>1336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Gelenlerin üçte biri yalnızca elindeki kâğıdın ne dediğini sormaya geliyordu. Bunlar, işinden izin alan ve iki otobüs değiştiren insanlardı</Text><BeginOffset>1208</BeginOffset><EndOffset>1347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapının önünde acayip bir meslek bile doğmuştu</Text><BeginOffset>1349</BeginOffset><EndOffset>1395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kapının önünde acayip bir meslek bile doğmuştu</Text><BeginOffset>1349</BeginOffset><EndOffset>1395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir adam mektupları Türkçeden Türkçeye çeviriyor ve sayfa başına para alıyordu</Text><BeginOffset>1397</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1446</BeginOffset><EndOffset>1448</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir adam mektupları Türkçeden Türkçeye çeviriyor</Text><BeginOffset>1397</BeginOffset><EndOffset>1445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sayfa başına para alıyordu</Text><BeginOffset>1449</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir adam mektupları Türkçeden Türkçeye çeviriyor ve sayfa başına para alıyordu</Text><BeginOffset>1397</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onunla oturup konuştuk</Text><BeginOffset>1477</BeginOffset><EndOffset>1499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>1484</BeginOffset><EndOffset>1490</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuştuk</Text><BeginOffset>1491</BeginOffset><EndOffset>1499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onunla oturup</Text><BeginOffset>1477</BeginOffset><EndOffset>1490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onunla oturup konuştuk</Text><BeginOffset>1477</BeginOffset><EndOffset>1499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi şimdi bizim danışmanımız ve hepimizden daha çok şey biliyor</Text><BeginOffset>1501</BeginOffset><EndOffset>1568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1534</BeginOffset><EndOffset>1536</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi şimdi bizim danışmanımız</Text><BeginOffset>1501</BeginOffset><EndOffset>1533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepimizden daha çok şey biliyor</Text><BeginOffset>1537</BeginOffset><EndOffset>1568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi şimdi bizim danışmanımız ve hepimizden daha çok şey biliyor</Text><BeginOffset>1501</BeginOffset><EndOffset>1568</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki memurlar neden böyle yazıyor</Text><BeginOffset>1570</BeginOffset><EndOffset>1603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1584</BeginOffset><EndOffset>1589</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü korkuyorlar</Text><BeginOffset>1605</BeginOffset><EndOffset>1622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki memurlar neden böyle yazıyor</Text><BeginOffset>1570</BeginOffset><EndOffset>1603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1605</BeginOffset><EndOffset>1610</EndOffset></Span></Conn>
    <Arg1><Span><Text>Peki memurlar neden böyle yazıyor</Text><BeginOffset>1570</BeginOffset><EndOffset>1603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>korkuyorlar</Text><BeginOffset>1611</BeginOffset><EndOffset>1622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çünkü korkuyorlar</Text><BeginOffset>1605</BeginOffset><EndOffset>1622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski bir kalıp güvenli ve kimsenin başını derde sokmuyor. Yeni bir cümlenin sorumluluğu ise size ait</Text><BeginOffset>1624</BeginOffset><EndOffset>1724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1647</BeginOffset><EndOffset>1649</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eski bir kalıp güvenli</Text><BeginOffset>1624</BeginOffset><EndOffset>1646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimsenin başını derde sokmuyor</Text><BeginOffset>1650</BeginOffset><EndOffset>1680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1712</BeginOffset><EndOffset>1715</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eski bir kalıp güvenli ve kimsenin başını derde sokmuyor</Text><BeginOffset>1624</BeginOffset><EndOffset>1680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni bir cümlenin sorumluluğu</Text><BeginOffset>1682</BeginOffset><EndOffset>1711</EndOffset></Span><Span><Text>size ait</Text><BeginOffset>1716</BeginOffset><EndOffset>1724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Eski bir kalıp güvenli ve kimsenin başını derde sokmuyor. Yeni bir cümlenin sorumluluğu ise size ait</Text><BeginOffset>1624</BeginOffset><EndOffset>1724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes kendinden öncekinin yazısını kopyalıyor ve sonuna bir uyarı daha ekliyor</Text><BeginOffset>1726</BeginOffset><EndOffset>1805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1773</BeginOffset><EndOffset>1775</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes kendinden öncekinin yazısını kopyalıyor</Text><BeginOffset>1726</BeginOffset><EndOffset>1772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuna bir uyarı daha ekliyor</Text><BeginOffset>1776</BeginOffset><EndOffset>1805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Herkes kendinden öncekinin yazısını kopyalıyor ve sonuna bir uyarı daha ekliyor</Text><BeginOffset>1726</BeginOffset><EndOffset>1805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir formda, kırk yıl önce kapanmış bir dairenin adresini bulduk</Text><BeginOffset>1807</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir formda, kırk yıl önce kapanmış bir dairenin adresini bulduk</Text><BeginOffset>1807</BeginOffset><EndOffset>1870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse onu silmeye cesaret edememişti</Text><BeginOffset>1872</BeginOffset><EndOffset>1908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kimse onu silmeye cesaret edememişti</Text><BeginOffset>1872</BeginOffset><EndOffset>1908</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten de, bu insanların kötü niyetli olduğunu hiç düşünmedim</Text><BeginOffset>1910</BeginOffset><EndOffset>1974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gerçekten de, bu insanların kötü niyetli olduğunu hiç düşünmedim</Text><BeginOffset>1910</BeginOffset><EndOffset>1974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı memur her şeyi harika açıklıyor, sizinle yüz yüze konuşurken</Text><BeginOffset>1976</BeginOffset><EndOffset>2041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>konuşurken</Text><BeginOffset>2031</BeginOffset><EndOffset>2041</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı memur her şeyi harika açıklıyor</Text><BeginOffset>1976</BeginOffset><EndOffset>2012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizinle yüz yüze konuşurken</Text><BeginOffset>2014</BeginOffset><EndOffset>2041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2047</BeginOffset><EndOffset>2049</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı memur her şeyi harika açıklıyor, sizinle yüz yüze konuşurken</Text><BeginOffset>1976</BeginOffset><EndOffset>2041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>2043</BeginOffset><EndOffset>2046</EndOffset></Span><Span><Text>onların konuşmalarını kaydettik ve mektuplara aynen geçirdik</Text><BeginOffset>2050</BeginOffset><EndOffset>2110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2082</BeginOffset><EndOffset>2084</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de onların konuşmalarını kaydettik</Text><BeginOffset>2043</BeginOffset><EndOffset>2081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mektuplara aynen geçirdik</Text><BeginOffset>2085</BeginOffset><EndOffset>2110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Biz de onların konuşmalarını kaydettik ve mektuplara aynen geçirdik</Text><BeginOffset>2043</BeginOffset><EndOffset>2110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni mektup işte burada</Text><BeginOffset>2112</BeginOffset><EndOffset>2135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yeni mektup işte burada</Text><BeginOffset>2112</BeginOffset><EndOffset>2135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göreceğiniz üzere, hiç de gösterişli değil</Text><BeginOffset>2137</BeginOffset><EndOffset>2179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Göreceğiniz üzere, hiç de gösterişli değil</Text><BeginOffset>2137</BeginOffset><EndOffset>2179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek sayfa ve en üstte üç şey yazıyor</Text><BeginOffset>2181</BeginOffset><EndOffset>2217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2191</BeginOffset><EndOffset>2193</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tek sayfa</Text><BeginOffset>2181</BeginOffset><EndOffset>2190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en üstte üç şey yazıyor</Text><BeginOffset>2194</BeginOffset><EndOffset>2217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve en üstte üç şey yazıyor</Text><BeginOffset>2191</BeginOffset><EndOffset>2217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne kadar borcunuz olduğunu, son günü ve bir telefon numarasını hemen görüyorsunuz</Text><BeginOffset>2219</BeginOffset><EndOffset>2300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ne kadar borcunuz olduğunu, son günü ve bir telefon numarasını hemen görüyorsunuz</Text><BeginOffset>2219</BeginOffset><EndOffset>2300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kanun maddeleri hâlâ orada ama arka yüzde duruyor</Text><BeginOffset>2302</BeginOffset><EndOffset>2351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2329</BeginOffset><EndOffset>2332</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kanun maddeleri hâlâ orada</Text><BeginOffset>2302</BeginOffset><EndOffset>2328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arka yüzde duruyor</Text><BeginOffset>2333</BeginOffset><EndOffset>2351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kanun maddeleri hâlâ orada ama arka yüzde duruyor</Text><BeginOffset>2302</BeginOffset><EndOffset>2351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her taslağı semt pazarında deniyoruz</Text><BeginOffset>2353</BeginOffset><EndOffset>2389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her taslağı semt pazarında deniyoruz</Text><BeginOffset>2353</BeginOffset><EndOffset>2389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer okuyan kişi yorgunsa ve yine de ne yapacağını anlıyorsa, mektup hazır demektir</Text><BeginOffset>2391</BeginOffset><EndOffset>2474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yorgunsa</Text><BeginOffset>2408</BeginOffset><EndOffset>2416</EndOffset></Span></Conn>
    <Arg1><Span><Text>mektup hazır demektir</Text><BeginOffset>2453</BeginOffset><EndOffset>2474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer okuyan kişi yorgunsa</Text><BeginOffset>2391</BeginOffset><EndOffset>2416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2417</BeginOffset><EndOffset>2419</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer okuyan kişi yorgunsa</Text><BeginOffset>2391</BeginOffset><EndOffset>2416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yine de ne yapacağını anlıyorsa</Text><BeginOffset>2420</BeginOffset><EndOffset>2451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>yine de</Text><BeginOffset>2420</BeginOffset><EndOffset>2427</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer okuyan kişi yorgunsa</Text><BeginOffset>2391</BeginOffset><EndOffset>2416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>2417</BeginOffset><EndOffset>2419</EndOffset></Span><Span><Text>ne yapacağını anlıyorsa</Text><BeginOffset>2428</BeginOffset><EndOffset>2451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>anlıyorsa</Text><BeginOffset>2442</BeginOffset><EndOffset>2451</EndOffset></Span></Conn>
    <Arg1><Span><Text>mektup hazır demektir</Text><BeginOffset>2453</BeginOffset><EndOffset>2474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer okuyan kişi yorgunsa ve yine de ne yapacağını anlıyorsa</Text><BeginOffset>2391</BeginOffset><EndOffset>2451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="öte yandan">
    <Conn/>
    <Arg1><Span><Text>Eğer okuyan kişi yorgunsa ve yine de ne yapacağını anlıyorsa, mektup hazır demektir</Text><BeginOffset>2391</BeginOffset><EndOffset>2474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baştan yazıyoruz, birisi aynı satırı iki kez okursa</Text><BeginOffset>2476</BeginOffset><EndOffset>2527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>okursa</Text><BeginOffset>2521</BeginOffset><EndOffset>2527</EndOffset></Span></Conn>
    <Arg1><Span><Text>Baştan yazıyoruz</Text><BeginOffset>2476</BeginOffset><EndOffset>2492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birisi aynı satırı iki kez okursa</Text><BeginOffset>2494</BeginOffset><EndOffset>2527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Baştan yazıyoruz, birisi aynı satırı iki kez okursa</Text><BeginOffset>2476</BeginOffset><EndOffset>2527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı cümleleri yirmi kez yazıp sildik</Text><BeginOffset>2529</BeginOffset><EndOffset>2566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yazıp</Text><BeginOffset>2554</BeginOffset><EndOffset>2559</EndOffset></Span></Conn>
    <Arg1><Span><Text>sildik</Text><BeginOffset>2560</BeginOffset><EndOffset>2566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı cümleleri yirmi kez yazıp</Text><BeginOffset>2529</BeginOffset><EndOffset>2559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bazı cümleleri yirmi kez yazıp sildik</Text><BeginOffset>2529</BeginOffset><EndOffset>2566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yılın sonunda kuyruklar yarıya indi ve zamanında yapılan ödemeler arttı</Text><BeginOffset>2568</BeginOffset><EndOffset>2643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2608</BeginOffset><EndOffset>2610</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir yılın sonunda kuyruklar yarıya indi</Text><BeginOffset>2568</BeginOffset><EndOffset>2607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zamanında yapılan ödemeler arttı</Text><BeginOffset>2611</BeginOffset><EndOffset>2643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2645</BeginOffset><EndOffset>2648</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir yılın sonunda kuyruklar yarıya indi ve zamanında yapılan ödemeler arttı</Text><BeginOffset>2568</BeginOffset><EndOffset>2643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni asıl sevindiren başka bir rakam</Text><BeginOffset>2649</BeginOffset><EndOffset>2685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama beni asıl sevindiren başka bir rakam</Text><BeginOffset>2645</BeginOffset><EndOffset>2685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yakacak yardımına başvuranlar beklediğimizden üç kat fazla</Text><BeginOffset>2687</BeginOffset><EndOffset>2745</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yakacak yardımına başvuranlar beklediğimizden üç kat fazla</Text><BeginOffset>2687</BeginOffset><EndOffset>2745</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hak hep vardı ama kimse duyuruyu çözemiyordu</Text><BeginOffset>2747</BeginOffset><EndOffset>2794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2764</BeginOffset><EndOffset>2767</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu hak hep vardı</Text><BeginOffset>2747</BeginOffset><EndOffset>2763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse duyuruyu çözemiyordu</Text><BeginOffset>2768</BeginOffset><EndOffset>2794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu hak hep vardı ama kimse duyuruyu çözemiyordu</Text><BeginOffset>2747</BeginOffset><EndOffset>2794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnanıyorum ki daha kısa ve daha açık cümleler bir adalet meselesi</Text><BeginOffset>2796</BeginOffset><EndOffset>2861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İnanıyorum ki daha kısa ve daha açık cümleler bir adalet meselesi</Text><BeginOffset>2796</BeginOffset><EndOffset>2861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hakka gerçekten sahip değilsiniz, onu anlatan yazı bir bilmeceyse</Text><BeginOffset>2863</BeginOffset><EndOffset>2932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bilmeceyse</Text><BeginOffset>2922</BeginOffset><EndOffset>2932</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir hakka gerçekten sahip değilsiniz</Text><BeginOffset>2863</BeginOffset><EndOffset>2899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu anlatan yazı bir bilmeceyse</Text><BeginOffset>2901</BeginOffset><EndOffset>2932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir hakka gerçekten sahip değilsiniz, onu anlatan yazı bir bilmeceyse</Text><BeginOffset>2863</BeginOffset><EndOffset>2932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğunuz başkalarının okumak zorunda olduğu şeyler yazıyorsunuz</Text><BeginOffset>2934</BeginOffset><EndOffset>2996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="öyleyse">
    <Conn/>
    <Arg1><Span><Text>Çoğunuz başkalarının okumak zorunda olduğu şeyler yazıyorsunuz</Text><BeginOffset>2934</BeginOffset><EndOffset>2996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir dahaki sefere göndermeden önce durun ve yüksek sesle okuyun</Text><BeginOffset>2998</BeginOffset><EndOffset>3061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3028</BeginOffset><EndOffset>3032</EndOffset></Span></Conn>
    <Arg1><Span><Text>durun ve yüksek sesle okuyun</Text><BeginOffset>3033</BeginOffset><EndOffset>3061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir dahaki sefere göndermeden</Text><BeginOffset>2998</BeginOffset><EndOffset>3027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3039</BeginOffset><EndOffset>3041</EndOffset></Span></Conn>
    <Arg1><Span><Text>durun</Text><BeginOffset>3033</BeginOffset><EndOffset>3038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüksek sesle okuyun</Text><BeginOffset>3042</BeginOffset><EndOffset>3061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir dahaki sefere göndermeden önce durun ve yüksek sesle okuyun</Text><BeginOffset>2998</BeginOffset><EndOffset>3061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babamı düşünün</Text><BeginOffset>3063</BeginOffset><EndOffset>3077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Babamı düşünün</Text><BeginOffset>3063</BeginOffset><EndOffset>3077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi akıllı bir adam ve bunu hissetmeyi hak ediyor</Text><BeginOffset>3079</BeginOffset><EndOffset>3132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3103</BeginOffset><EndOffset>3105</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi akıllı bir adam</Text><BeginOffset>3079</BeginOffset><EndOffset>3102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu hissetmeyi hak ediyor</Text><BeginOffset>3106</BeginOffset><EndOffset>3132</EndOffset></Span></Arg2>
  </Relation>
</Document>
