<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>68</BeginOffset><EndOffset>70</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sizden gözlerinizi kapatmanızı</Text><BeginOffset>37</BeginOffset><EndOffset>67</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önümüzdeki on saniye boyunca sadece dinlemenizi rica edeceğim</Text><BeginOffset>71</BeginOffset><EndOffset>132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sizden gözlerinizi kapatmanızı ve önümüzdeki on saniye boyunca sadece dinlemenizi rica edeceğim</Text><BeginOffset>37</BeginOffset><EndOffset>132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Az önce duyduğunuz şey, benim on dört yıldır doktor olarak çalıştığım yoğun bakım ünitesinde, sıradan bir çarşamba gecesi saat üçte kaydedildi</Text><BeginOffset>148</BeginOffset><EndOffset>290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Az önce duyduğunuz şey, benim on dört yıldır doktor olarak çalıştığım yoğun bakım ünitesinde, sıradan bir çarşamba gecesi saat üçte kaydedildi</Text><BeginOffset>148</BeginOffset><EndOffset>290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kayıtta yedi farklı alarm var</Text><BeginOffset>292</BeginOffset><EndOffset>324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu kayıtta yedi farklı alarm var</Text><BeginOffset>292</BeginOffset><EndOffset>324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlardan bir tanesi bir insanın kalbinin durmak üzere olduğunu söylüyor, diğer altısı ise hiçbir şey söylemiyor</Text><BeginOffset>326</BeginOffset><EndOffset>438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>413</BeginOffset><EndOffset>416</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlardan bir tanesi bir insanın kalbinin durmak üzere olduğunu söylüyor</Text><BeginOffset>326</BeginOffset><EndOffset>398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diğer altısı</Text><BeginOffset>400</BeginOffset><EndOffset>412</EndOffset></Span><Span><Text>hiçbir şey söylemiyor</Text><BeginOffset>417</BeginOffset><EndOffset>438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunlardan bir tanesi bir insanın kalbinin durmak üzere olduğunu söylüyor, diğer altısı ise hiçbir şey söylemiyor</Text><BeginOffset>326</BeginOffset><EndOffset>438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangisinin hangisi olduğunu bilen var mı</Text><BeginOffset>440</BeginOffset><EndOffset>480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>478</BeginOffset><EndOffset>480</EndOffset></Span></Conn>
    <Arg1><Span><Text>Endişelenmeyin, biz de bilmiyoruz</Text><BeginOffset>482</BeginOffset><EndOffset>515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangisinin hangisi olduğunu bilen var mı</Text><BeginOffset>440</BeginOffset><EndOffset>480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Endişelenmeyin, biz de bilmiyoruz</Text><BeginOffset>482</BeginOffset><EndOffset>515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Modern bir yoğun bakım yatağının etrafında bir monitör, bir solunum cihazı, bir diyaliz makinesi ve sekiz ya da dokuz tane ilaç pompası bulunur</Text><BeginOffset>517</BeginOffset><EndOffset>660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Modern bir yoğun bakım yatağının etrafında bir monitör, bir solunum cihazı, bir diyaliz makinesi ve sekiz ya da dokuz tane ilaç pompası bulunur</Text><BeginOffset>517</BeginOffset><EndOffset>660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların her biri farklı bir şirket tarafından, diğerlerinin varlığından habersiz mühendisler tarafından tasarlanmıştır</Text><BeginOffset>662</BeginOffset><EndOffset>781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>783</BeginOffset><EndOffset>785</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların her biri farklı bir şirket tarafından, diğerlerinin varlığından habersiz mühendisler tarafından tasarlanmıştır</Text><BeginOffset>662</BeginOffset><EndOffset>781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şirketin, bir şeyi kaçırmaktan ölesiye korkan bir hukuk departmanı vardır</Text><BeginOffset>786</BeginOffset><EndOffset>863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ve her şirketin, bir şeyi kaçırmaktan ölesiye korkan bir hukuk departmanı vardır</Text><BeginOffset>783</BeginOffset><EndOffset>863</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gereksiz yere öten bir cihaz yüzünden bugüne kadar hiç kimseye dava açılmadı</Text><BeginOffset>865</BeginOffset><EndOffset>941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>943</BeginOffset><EndOffset>953</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve her şirketin, bir şeyi kaçırmaktan ölesiye korkan bir hukuk departmanı vardır. Gereksiz yere öten bir cihaz yüzünden bugüne kadar hiç kimseye dava açılmadı</Text><BeginOffset>783</BeginOffset><EndOffset>941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>makineler her şey için ötüyor</Text><BeginOffset>954</BeginOffset><EndOffset>983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle makineler her şey için ötüyor</Text><BeginOffset>943</BeginOffset><EndOffset>983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hasta öksürdüğünde ötüyorlar, hasta burnunu kaşıdığında ötüyorlar</Text><BeginOffset>985</BeginOffset><EndOffset>1050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>öksürdüğünde</Text><BeginOffset>991</BeginOffset><EndOffset>1003</EndOffset></Span></Conn>
    <Arg1><Span><Text>ötüyorlar</Text><BeginOffset>1004</BeginOffset><EndOffset>1013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hasta öksürdüğünde</Text><BeginOffset>985</BeginOffset><EndOffset>1003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Hasta öksürdüğünde ötüyorlar</Text><BeginOffset>985</BeginOffset><EndOffset>1013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hasta burnunu kaşıdığında ötüyorlar</Text><BeginOffset>1015</BeginOffset><EndOffset>1050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kaşıdığında</Text><BeginOffset>1029</BeginOffset><EndOffset>1040</EndOffset></Span></Conn>
    <Arg1><Span><Text>ötüyorlar</Text><BeginOffset>1041</BeginOffset><EndOffset>1050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hasta burnunu kaşıdığında</Text><BeginOffset>1015</BeginOffset><EndOffset>1040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle makineler her şey için ötüyor. Hasta öksürdüğünde ötüyorlar, hasta burnunu kaşıdığında ötüyorlar</Text><BeginOffset>943</BeginOffset><EndOffset>1050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz kendi ünitemizde bir ay boyunca saydık ve yatak başına günde ortalama üç yüz kırk alarm bulduk</Text><BeginOffset>1052</BeginOffset><EndOffset>1150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1095</BeginOffset><EndOffset>1097</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz kendi ünitemizde bir ay boyunca saydık</Text><BeginOffset>1052</BeginOffset><EndOffset>1094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yatak başına günde ortalama üç yüz kırk alarm bulduk</Text><BeginOffset>1098</BeginOffset><EndOffset>1150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Bu</Text><BeginOffset>1152</BeginOffset><EndOffset>1154</EndOffset></Span><Span><Text>demek</Text><BeginOffset>1184</BeginOffset><EndOffset>1189</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve yatak başına günde ortalama üç yüz kırk alarm bulduk</Text><BeginOffset>1095</BeginOffset><EndOffset>1150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, her dört dakikada bir alarm demek</Text><BeginOffset>1152</BeginOffset><EndOffset>1189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, her dört dakikada bir alarm demek</Text><BeginOffset>1152</BeginOffset><EndOffset>1189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsan beyni böyle bir ortamda yapabileceği tek mantıklı şeyi yapar</Text><BeginOffset>1191</BeginOffset><EndOffset>1257</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>İnsan beyni böyle bir ortamda yapabileceği tek mantıklı şeyi yapar</Text><BeginOffset>1191</BeginOffset><EndOffset>1257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duymayı bırakır</Text><BeginOffset>1259</BeginOffset><EndOffset>1274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>duymayı bırakır</Text><BeginOffset>1259</BeginOffset><EndOffset>1274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tren yolunun yanındaki bir eve taşınan ve bir ay sonra trenleri fark etmeyen insanları bilirsiniz</Text><BeginOffset>1276</BeginOffset><EndOffset>1373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1315</BeginOffset><EndOffset>1317</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tren yolunun yanındaki bir eve taşınan</Text><BeginOffset>1276</BeginOffset><EndOffset>1314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir ay sonra trenleri fark etmeyen insanları bilirsiniz</Text><BeginOffset>1318</BeginOffset><EndOffset>1373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="IMPLICIT" inserted="aynı şekilde">
    <Conn/>
    <Arg1><Span><Text>Tren yolunun yanındaki bir eve taşınan ve bir ay sonra trenleri fark etmeyen insanları bilirsiniz</Text><BeginOffset>1276</BeginOffset><EndOffset>1373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı şey dünyanın en dikkatli ve en fedakâr hemşirelerinin de başına geliyor</Text><BeginOffset>1375</BeginOffset><EndOffset>1451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1453</BeginOffset><EndOffset>1455</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı şey dünyanın en dikkatli ve en fedakâr hemşirelerinin de başına geliyor</Text><BeginOffset>1375</BeginOffset><EndOffset>1451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gece benim başıma geldi</Text><BeginOffset>1456</BeginOffset><EndOffset>1483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve bir gece benim başıma geldi</Text><BeginOffset>1453</BeginOffset><EndOffset>1483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı numaralı yataktaki emekli bir postacının solunum tüpü yerinden çıktığında, ben dört metre ötede oturup rapor yazıyordum</Text><BeginOffset>1485</BeginOffset><EndOffset>1609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıktığında</Text><BeginOffset>1553</BeginOffset><EndOffset>1563</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben dört metre ötede oturup rapor yazıyordum</Text><BeginOffset>1565</BeginOffset><EndOffset>1609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı numaralı yataktaki emekli bir postacının solunum tüpü yerinden çıktığında</Text><BeginOffset>1485</BeginOffset><EndOffset>1563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>1586</BeginOffset><EndOffset>1592</EndOffset></Span></Conn>
    <Arg1><Span><Text>rapor yazıyordum</Text><BeginOffset>1593</BeginOffset><EndOffset>1609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dört metre ötede oturup</Text><BeginOffset>1569</BeginOffset><EndOffset>1592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Altı numaralı yataktaki emekli bir postacının solunum tüpü yerinden çıktığında, ben dört metre ötede oturup rapor yazıyordum</Text><BeginOffset>1485</BeginOffset><EndOffset>1609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıtlara göre alarm yüz on saniye boyunca çalmış</Text><BeginOffset>1611</BeginOffset><EndOffset>1660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kayıtlara göre alarm yüz on saniye boyunca çalmış</Text><BeginOffset>1611</BeginOffset><EndOffset>1660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o geceden hiçbir ses hatırlamıyorum</Text><BeginOffset>1662</BeginOffset><EndOffset>1701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben o geceden hiçbir ses hatırlamıyorum</Text><BeginOffset>1662</BeginOffset><EndOffset>1701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam yaşadı, ama bunun tek sebebi bir temizlik görevlisinin onun dudaklarının rengini beğenmemesiydi</Text><BeginOffset>1703</BeginOffset><EndOffset>1803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1716</BeginOffset><EndOffset>1719</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam yaşadı</Text><BeginOffset>1703</BeginOffset><EndOffset>1714</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun tek sebebi bir temizlik görevlisinin onun dudaklarının rengini beğenmemesiydi</Text><BeginOffset>1720</BeginOffset><EndOffset>1803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adam yaşadı, ama bunun tek sebebi bir temizlik görevlisinin onun dudaklarının rengini beğenmemesiydi</Text><BeginOffset>1703</BeginOffset><EndOffset>1803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gürültü yalnızca bizi sağırlaştırmakla kalmıyor, hastaları da hasta ediyor</Text><BeginOffset>1805</BeginOffset><EndOffset>1879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>sağırlaştırmakla kalmıyor</Text><BeginOffset>1827</BeginOffset><EndOffset>1852</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gürültü yalnızca bizi</Text><BeginOffset>1805</BeginOffset><EndOffset>1826</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastaları da hasta ediyor</Text><BeginOffset>1854</BeginOffset><EndOffset>1879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>hastaları da hasta ediyor</Text><BeginOffset>1854</BeginOffset><EndOffset>1879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu grafikte sağlıklı bir insanın bir gecelik uykusunu, o güzel, derin vadileri görüyorsunuz. Ve bu, benim hastalarımdan birinin gecesi</Text><BeginOffset>1881</BeginOffset><EndOffset>2015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1974</BeginOffset><EndOffset>1976</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu grafikte sağlıklı bir insanın bir gecelik uykusunu, o güzel, derin vadileri görüyorsunuz</Text><BeginOffset>1881</BeginOffset><EndOffset>1972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, benim hastalarımdan birinin gecesi</Text><BeginOffset>1977</BeginOffset><EndOffset>2015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve bu, benim hastalarımdan birinin gecesi</Text><BeginOffset>1974</BeginOffset><EndOffset>2015</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir barkoda benziyor</Text><BeginOffset>2017</BeginOffset><EndOffset>2037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir barkoda benziyor</Text><BeginOffset>2017</BeginOffset><EndOffset>2037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En uzun kesintisiz parça on bir dakika</Text><BeginOffset>2039</BeginOffset><EndOffset>2077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>En uzun kesintisiz parça on bir dakika</Text><BeginOffset>2039</BeginOffset><EndOffset>2077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bunu bir mahkûma yapsaydınız, uluslararası sözleşmeleri ihlal etmiş olurdunuz</Text><BeginOffset>2079</BeginOffset><EndOffset>2161</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yapsaydınız</Text><BeginOffset>2101</BeginOffset><EndOffset>2112</EndOffset></Span></Conn>
    <Arg1><Span><Text>uluslararası sözleşmeleri ihlal etmiş olurdunuz</Text><BeginOffset>2114</BeginOffset><EndOffset>2161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bunu bir mahkûma yapsaydınız</Text><BeginOffset>2079</BeginOffset><EndOffset>2112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Eğer bunu bir mahkûma yapsaydınız, uluslararası sözleşmeleri ihlal etmiş olurdunuz</Text><BeginOffset>2079</BeginOffset><EndOffset>2161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bunu şehirdeki en kırılgan insanlara yapıyoruz ve sonra onların neden tavanda örümcekler gördüklerini merak ediyoruz</Text><BeginOffset>2163</BeginOffset><EndOffset>2283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2214</BeginOffset><EndOffset>2216</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bunu şehirdeki en kırılgan insanlara yapıyoruz</Text><BeginOffset>2163</BeginOffset><EndOffset>2213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonra onların neden tavanda örümcekler gördüklerini merak ediyoruz</Text><BeginOffset>2217</BeginOffset><EndOffset>2283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2217</BeginOffset><EndOffset>2222</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bunu şehirdeki en kırılgan insanlara yapıyoruz</Text><BeginOffset>2163</BeginOffset><EndOffset>2213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>2214</BeginOffset><EndOffset>2216</EndOffset></Span><Span><Text>onların neden tavanda örümcekler gördüklerini merak ediyoruz</Text><BeginOffset>2223</BeginOffset><EndOffset>2283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biz bunu şehirdeki en kırılgan insanlara yapıyoruz ve sonra onların neden tavanda örümcekler gördüklerini merak ediyoruz</Text><BeginOffset>2163</BeginOffset><EndOffset>2283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu konuda ne yaptık</Text><BeginOffset>2285</BeginOffset><EndOffset>2309</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2300</BeginOffset><EndOffset>2302</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üniteye tıp hakkında hiçbir şey bilmeyen iki kişiyi, bir çellist ile emekli bir pilotu davet ettik</Text><BeginOffset>2311</BeginOffset><EndOffset>2409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu konuda ne yaptık</Text><BeginOffset>2285</BeginOffset><EndOffset>2309</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üniteye tıp hakkında hiçbir şey bilmeyen iki kişiyi, bir çellist ile emekli bir pilotu davet ettik</Text><BeginOffset>2311</BeginOffset><EndOffset>2409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pilot bize kokpitte uyarıların katı bir hiyerarşisi olduğunu ve yalnızca hemen bir şey yapmanız gerekiyorsa ses çıktığını anlattı</Text><BeginOffset>2411</BeginOffset><EndOffset>2540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2472</BeginOffset><EndOffset>2474</EndOffset></Span></Conn>
    <Arg1><Span><Text>Pilot bize kokpitte uyarıların katı bir hiyerarşisi olduğunu</Text><BeginOffset>2411</BeginOffset><EndOffset>2471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalnızca hemen bir şey yapmanız gerekiyorsa ses çıktığını anlattı</Text><BeginOffset>2475</BeginOffset><EndOffset>2540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gerekiyorsa</Text><BeginOffset>2507</BeginOffset><EndOffset>2518</EndOffset></Span></Conn>
    <Arg1><Span><Text>ses çıktığını anlattı</Text><BeginOffset>2519</BeginOffset><EndOffset>2540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve yalnızca hemen bir şey yapmanız gerekiyorsa</Text><BeginOffset>2472</BeginOffset><EndOffset>2518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>ve yalnızca hemen bir şey yapmanız gerekiyorsa ses çıktığını anlattı</Text><BeginOffset>2472</BeginOffset><EndOffset>2540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri kalan her şey sessiz bir ışıktır</Text><BeginOffset>2542</BeginOffset><EndOffset>2579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Pilot bize kokpitte uyarıların katı bir hiyerarşisi olduğunu ve yalnızca hemen bir şey yapmanız gerekiyorsa ses çıktığını anlattı. Geri kalan her şey sessiz bir ışıktır</Text><BeginOffset>2411</BeginOffset><EndOffset>2579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun tavsiyesini izleyerek monitörlere on beş saniyelik bir gecikme ekledik, çünkü sahte alarmların çoğu bu süre içinde kendiliğinden düzeliyor</Text><BeginOffset>2581</BeginOffset><EndOffset>2724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>izleyerek</Text><BeginOffset>2598</BeginOffset><EndOffset>2607</EndOffset></Span></Conn>
    <Arg1><Span><Text>monitörlere on beş saniyelik bir gecikme ekledik</Text><BeginOffset>2608</BeginOffset><EndOffset>2656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun tavsiyesini izleyerek</Text><BeginOffset>2581</BeginOffset><EndOffset>2607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2658</BeginOffset><EndOffset>2663</EndOffset></Span></Conn>
    <Arg1><Span><Text>monitörlere on beş saniyelik bir gecikme ekledik</Text><BeginOffset>2608</BeginOffset><EndOffset>2656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sahte alarmların çoğu bu süre içinde kendiliğinden düzeliyor</Text><BeginOffset>2664</BeginOffset><EndOffset>2724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>sağladı</Text><BeginOffset>2791</BeginOffset><EndOffset>2798</EndOffset></Span></Conn>
    <Arg1><Span><Text>monitörlere on beş saniyelik bir gecikme ekledik</Text><BeginOffset>2608</BeginOffset><EndOffset>2656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece bu değişiklik gürültünün üçte ikisinin ortadan kalkmasını sağladı</Text><BeginOffset>2726</BeginOffset><EndOffset>2798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2808</BeginOffset><EndOffset>2811</EndOffset></Span></Conn>
    <Arg1><Span><Text>Pilot bize kokpitte uyarıların katı bir hiyerarşisi olduğunu ve yalnızca hemen bir şey yapmanız gerekiyorsa ses çıktığını anlattı</Text><BeginOffset>2411</BeginOffset><EndOffset>2540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çellist</Text><BeginOffset>2800</BeginOffset><EndOffset>2807</EndOffset></Span><Span><Text>bir saat dinledi ve bize bütün cihazlarımızın aşağı yukarı aynı notada bağırdığını söyledi</Text><BeginOffset>2812</BeginOffset><EndOffset>2902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2829</BeginOffset><EndOffset>2831</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çellist ise bir saat dinledi</Text><BeginOffset>2800</BeginOffset><EndOffset>2828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bize bütün cihazlarımızın aşağı yukarı aynı notada bağırdığını söyledi</Text><BeginOffset>2832</BeginOffset><EndOffset>2902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Çellist ise bir saat dinledi ve bize bütün cihazlarımızın aşağı yukarı aynı notada bağırdığını söyledi</Text><BeginOffset>2800</BeginOffset><EndOffset>2902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalan alarmlar için, her biri temsil ettiği organa benzeyen yeni sesler besteledi</Text><BeginOffset>2904</BeginOffset><EndOffset>2985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2987</BeginOffset><EndOffset>2994</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kalan alarmlar için, her biri temsil ettiği organa benzeyen yeni sesler besteledi</Text><BeginOffset>2904</BeginOffset><EndOffset>2985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>akciğer alarmı bir nefes gibi yükselip alçalıyor</Text><BeginOffset>2995</BeginOffset><EndOffset>3043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yükselip</Text><BeginOffset>3025</BeginOffset><EndOffset>3033</EndOffset></Span></Conn>
    <Arg1><Span><Text>alçalıyor</Text><BeginOffset>3034</BeginOffset><EndOffset>3043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir nefes gibi yükselip</Text><BeginOffset>3010</BeginOffset><EndOffset>3033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Örneğin akciğer alarmı bir nefes gibi yükselip alçalıyor</Text><BeginOffset>2987</BeginOffset><EndOffset>3043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalp alarmı alçak bir davul</Text><BeginOffset>3045</BeginOffset><EndOffset>3072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>3074</BeginOffset><EndOffset>3083</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kalan alarmlar için, her biri temsil ettiği organa benzeyen yeni sesler besteledi. Örneğin akciğer alarmı bir nefes gibi yükselip alçalıyor. Kalp alarmı alçak bir davul</Text><BeginOffset>2904</BeginOffset><EndOffset>3072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeni başlayan bir hemşire, koridorun öbür ucunda olduğunda bile sorunun ne olduğunu, ne kadar hızlı koşması gerektiğini biliyor</Text><BeginOffset>3084</BeginOffset><EndOffset>3211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>olduğunda bile</Text><BeginOffset>3133</BeginOffset><EndOffset>3147</EndOffset></Span></Conn>
    <Arg1><Span><Text>sorunun ne olduğunu, ne kadar hızlı koşması gerektiğini biliyor</Text><BeginOffset>3148</BeginOffset><EndOffset>3211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koridorun öbür ucunda olduğunda</Text><BeginOffset>3111</BeginOffset><EndOffset>3142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu sayede yeni başlayan bir hemşire, koridorun öbür ucunda olduğunda bile sorunun ne olduğunu, ne kadar hızlı koşması gerektiğini biliyor</Text><BeginOffset>3074</BeginOffset><EndOffset>3211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk sessiz gecede hepimizin dehşete düştüğünü söylemeliyim</Text><BeginOffset>3213</BeginOffset><EndOffset>3271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk sessiz gecede hepimizin dehşete düştüğünü söylemeliyim</Text><BeginOffset>3213</BeginOffset><EndOffset>3271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemşireler makinelerin hâlâ çalıştığından emin olmak için yataktan yatağa dolaşıyorlardı</Text><BeginOffset>3273</BeginOffset><EndOffset>3361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3326</BeginOffset><EndOffset>3330</EndOffset></Span></Conn>
    <Arg1><Span><Text>yataktan yatağa dolaşıyorlardı</Text><BeginOffset>3331</BeginOffset><EndOffset>3361</EndOffset></Span></Arg1>
    <Arg2><Span><Text>makinelerin hâlâ çalıştığından emin olmak</Text><BeginOffset>3284</BeginOffset><EndOffset>3325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3363</BeginOffset><EndOffset>3368</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk sessiz gecede hepimizin dehşete düştüğünü söylemeliyim. Hemşireler makinelerin hâlâ çalıştığından emin olmak için yataktan yatağa dolaşıyorlardı</Text><BeginOffset>3213</BeginOffset><EndOffset>3361</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yılın sonunda rakamlar çok açıktı</Text><BeginOffset>3369</BeginOffset><EndOffset>3406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak bir yılın sonunda rakamlar çok açıktı</Text><BeginOffset>3363</BeginOffset><EndOffset>3406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçek acil durumlara tepki süremiz yarıya inmişti</Text><BeginOffset>3408</BeginOffset><EndOffset>3458</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Gerçek acil durumlara tepki süremiz yarıya inmişti</Text><BeginOffset>3408</BeginOffset><EndOffset>3458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastalar daha az sakinleştirici kullanıyor ve ortalama bir gün daha erken evlerine gidiyorlardı</Text><BeginOffset>3460</BeginOffset><EndOffset>3555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3503</BeginOffset><EndOffset>3505</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hastalar daha az sakinleştirici kullanıyor</Text><BeginOffset>3460</BeginOffset><EndOffset>3502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortalama bir gün daha erken evlerine gidiyorlardı</Text><BeginOffset>3506</BeginOffset><EndOffset>3555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3557</BeginOffset><EndOffset>3559</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hastalar daha az sakinleştirici kullanıyor ve ortalama bir gün daha erken evlerine gidiyorlardı</Text><BeginOffset>3460</BeginOffset><EndOffset>3555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim en sevdiğim veri şu: ünitenin tarihinde ilk kez, bir hasta yan yataktaki adamın horlamasından şikâyet etti</Text><BeginOffset>3560</BeginOffset><EndOffset>3672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve benim en sevdiğim veri şu</Text><BeginOffset>3557</BeginOffset><EndOffset>3585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ünitenin tarihinde ilk kez, bir hasta yan yataktaki adamın horlamasından şikâyet etti</Text><BeginOffset>3587</BeginOffset><EndOffset>3672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>ünitenin tarihinde ilk kez, bir hasta yan yataktaki adamın horlamasından şikâyet etti</Text><BeginOffset>3587</BeginOffset><EndOffset>3672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tıpta bir sorunla karşılaştığımız zaman içgüdümüz her zaman bir şey eklemektir; yeni bir ilaç, yeni bir sensör, yeni bir uyarı</Text><BeginOffset>3687</BeginOffset><EndOffset>3813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3721</BeginOffset><EndOffset>3726</EndOffset></Span></Conn>
    <Arg1><Span><Text>içgüdümüz her zaman bir şey eklemektir; yeni bir ilaç, yeni bir sensör, yeni bir uyarı</Text><BeginOffset>3727</BeginOffset><EndOffset>3813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tıpta bir sorunla karşılaştığımız</Text><BeginOffset>3687</BeginOffset><EndOffset>3720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Tıpta bir sorunla karşılaştığımız zaman içgüdümüz her zaman bir şey eklemektir; yeni bir ilaç, yeni bir sensör, yeni bir uyarı</Text><BeginOffset>3687</BeginOffset><EndOffset>3813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şeyi çıkardığı için ödül alan bir doktor tanımıyorum</Text><BeginOffset>3815</BeginOffset><EndOffset>3871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3834</BeginOffset><EndOffset>3838</EndOffset></Span></Conn>
    <Arg1><Span><Text>ödül alan bir doktor tanımıyorum</Text><BeginOffset>3839</BeginOffset><EndOffset>3871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şeyi çıkardığı</Text><BeginOffset>3815</BeginOffset><EndOffset>3833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3873</BeginOffset><EndOffset>3876</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tıpta bir sorunla karşılaştığımız zaman içgüdümüz her zaman bir şey eklemektir; yeni bir ilaç, yeni bir sensör, yeni bir uyarı. Bir şeyi çıkardığı için ödül alan bir doktor tanımıyorum</Text><BeginOffset>3687</BeginOffset><EndOffset>3871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeyin acil olduğu bir yerde hiçbir şey acil değildir</Text><BeginOffset>3877</BeginOffset><EndOffset>3933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3935</BeginOffset><EndOffset>3937</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama her şeyin acil olduğu bir yerde hiçbir şey acil değildir</Text><BeginOffset>3873</BeginOffset><EndOffset>3933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun cebinizde şu anda titreyen cihaz için de geçerli olduğundan şüpheleniyorum</Text><BeginOffset>3938</BeginOffset><EndOffset>4018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bunun cebinizde şu anda titreyen cihaz için de geçerli olduğundan şüpheleniyorum</Text><BeginOffset>3935</BeginOffset><EndOffset>4018</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinlediğiniz için teşekkürler</Text><BeginOffset>4020</BeginOffset><EndOffset>4049</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>4033</BeginOffset><EndOffset>4037</EndOffset></Span></Conn>
    <Arg1><Span><Text>teşekkürler</Text><BeginOffset>4038</BeginOffset><EndOffset>4049</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinlediğiniz</Text><BeginOffset>4020</BeginOffset><EndOffset>4032</EndOffset></Span></Arg2>
  </Relation>
</Document>
